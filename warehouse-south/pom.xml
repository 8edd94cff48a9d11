<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.sifang</groupId>
    <artifactId>sifang</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>warehouse-south</artifactId>
  <description>The warehouse in Guangzhou</description>

  <dependencies>
    <dependency>
      <groupId>io.sifang</groupId>
      <artifactId>warehouse-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
