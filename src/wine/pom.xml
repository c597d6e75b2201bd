<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vedette</groupId>
    <artifactId>vedette</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>vedette-wine</artifactId>
  <packaging>pom</packaging>

  <properties>
    <!-- A pattern, to run only the checks whose names it matches. -->
    <checks>.</checks>
    <windows.maven>3.9.9</windows.maven>
  </properties>

  <!-- The build under Wine is offline, so all that it needs is fetched by building the same here first.
       That also makes the Linux program, which plays against it. -->
  <dependencies>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-installer</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- A system's own Maven may have no mvn.cmd. -->
            <id>maven</id>
            <phase>package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifact>org.apache.maven:apache-maven:${windows.maven}:zip:bin</artifact>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>javafx</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>org.openjfx</includeGroupIds>
              <includeScope>runtime</includeScope>
              <classifier>win</classifier>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${project.basedir}/check</executable>
              <arguments>
                <argument>${project.build.directory}/apache-maven-${windows.maven}</argument>
                <argument>${settings.localRepository}</argument>
                <argument>${checks}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
