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

  <artifactId>order-service</artifactId>
  <description>Takes, routes and tracks orders</description>

  <properties>
    <argLine>${quarkus.test.flags}</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.sifang</groupId>
      <artifactId>common-model</artifactId>
    </dependency>
    <dependency>
      <groupId>io.sifang</groupId>
      <artifactId>address-resolver</artifactId>
    </dependency>
    <dependency>
      <groupId>io.sifang</groupId>
      <artifactId>service-support</artifactId>
    </dependency>
    <dependency>
      <groupId>com.googlecode.libphonenumber</groupId>
      <artifactId>libphonenumber</artifactId>
      <version>9.0.43</version>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>1.3.0</version>
    </dependency>
    <dependency>
      <groupId>io.sifang</groupId>
      <artifactId>service-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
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
