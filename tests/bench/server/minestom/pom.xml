<?xml version="1.0" encoding="UTF-8"?>
<!-- Only names what to fetch. The benchmark compiles Peer.java itself. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>orrery</groupId>
  <artifactId>benchmark-peer</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.07.01-26.1.2</version>
    </dependency>
  </dependencies>
</project>
