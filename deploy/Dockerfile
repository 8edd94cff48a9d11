# Built by scripts/images, with one service's packaged directory as the context. No step runs
# anything, so any machine builds for any platform without emulation.
ARG BASE=eclipse-temurin:21-jre
FROM $BASE

# The libraries change least, so they have a layer of their own.
COPY lib /app/lib
COPY quarkus-run.jar /app/
COPY quarkus /app/quarkus
COPY app /app/app

LABEL org.opencontainers.image.licenses=Apache-2.0
USER 10001:10001
EXPOSE 8080 9000
ENV MALLOC_ARENA_MAX=2 LANG=C.UTF-8

# The heap is a share of the container's memory limit, so that limit is the one thing to size.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=30", "-XX:+UseSerialGC", "-XX:ReservedCodeCacheSize=96m", \
  "-XX:NewRatio=1", "-XX:SurvivorRatio=4", \
  "-XX:MaxInlineLevel=8", "-XX:FreqInlineSize=120", "-XX:InlineSmallCode=1000", \
  "-Xss512k", "-XX:+ExitOnOutOfMemoryError", "-Dfile.encoding=UTF-8", "-jar", "/app/quarkus-run.jar"]
