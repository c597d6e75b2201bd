<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vedette</groupId>
    <artifactId>vedette</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>vedette-app</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-host</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-ui</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-bot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-options</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
    </dependency>
  </dependencies>
</project>
