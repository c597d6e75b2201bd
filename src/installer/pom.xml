<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vedette</groupId>
    <artifactId>vedette</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <!-- Its jar is empty, but ModiTect skips a module that is packaged as a pom. -->
  <artifactId>vedette-installer</artifactId>

  <properties>
    <out>${vedette.root}/target/installer</out>
    <work>${project.build.directory}</work>
    <!-- The program, and the modules that it finds only as services. -->
    <linked>vedette.app,vedette.options,org.eclipse.angus.mail,org.eclipse.angus.activation,org.slf4j.nop,com.twelvemonkeys.imageio.jpeg,jdk.crypto.ec</linked>
    <image.version>${project.version}</image.version>
    <image.folder>Vedette</image.folder>
    <image.options/>
    <opening/>
    <file.types>
      --file-associations "${project.basedir}/types/game.properties"
      --file-associations "${project.basedir}/types/turn.properties"
      --file-associations "${project.basedir}/types/battle.properties"
    </file.types>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.vedette</groupId>
      <artifactId>vedette-app</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- jlink and jpackage will not write over an earlier result. -->
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <filesets>
                <fileset>
                  <directory>${out}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${work}/papers</outputDirectory>
              <resources>
                <resource>
                  <directory>${vedette.root}</directory>
                  <includes>
                    <include>README.md</include>
                    <include>LICENSE</include>
                    <include>NOTICES.md</include>
                    <include>docs/**</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
        </configuration>
        <executions>
          <execution>
            <id>modules</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${work}/modules</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <!-- A plug-in cannot be compiled against a runtime image. -->
            <id>jars-for-plug-ins</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>vedette-api,vedette-engine,vedette-brigade,jspecify,pcollections</includeArtifactIds>
              <outputDirectory>${work}/runtime/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- jlink refuses a jar that declares no module. -->
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <version>1.2.2.Final</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-module-info</goal>
            </goals>
            <configuration>
              <outputDirectory>${work}/modules</outputDirectory>
              <overwriteExistingFiles>true</overwriteExistingFiles>
              <modules>
                <module>
                  <artifact>
                    <groupId>io.reactivex</groupId>
                    <artifactId>rxjava</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module rxjava {
                      requires jdk.unsupported;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.codetome</groupId>
                    <artifactId>hexameter-core</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module hexameter.core {
                      requires transitive rxjava;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.apache.pdfbox</groupId>
                    <artifactId>pdfbox-io</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module org.apache.pdfbox.io {
                      requires jdk.unsupported;
                      requires transitive org.apache.commons.logging;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.apache.pdfbox</groupId>
                    <artifactId>fontbox</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module org.apache.fontbox {
                      requires transitive java.desktop;
                      requires transitive org.apache.pdfbox.io;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.apache.pdfbox</groupId>
                    <artifactId>pdfbox</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module org.apache.pdfbox {
                      requires transitive org.apache.fontbox;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.common</groupId>
                    <artifactId>common-lang</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.common.lang {
                      requires transitive java.desktop;
                      exports com.twelvemonkeys.lang;
                      exports com.twelvemonkeys.util;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.common</groupId>
                    <artifactId>common-io</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.common.io {
                      requires transitive com.twelvemonkeys.common.lang;
                      exports com.twelvemonkeys.io;
                      exports com.twelvemonkeys.io.enc;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.common</groupId>
                    <artifactId>common-image</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.common.image {
                      requires transitive com.twelvemonkeys.common.io;
                      exports com.twelvemonkeys.image;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.imageio</groupId>
                    <artifactId>imageio-core</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.imageio.core {
                      requires transitive com.twelvemonkeys.common.image;
                      exports com.twelvemonkeys.imageio;
                      exports com.twelvemonkeys.imageio.color;
                      exports com.twelvemonkeys.imageio.spi;
                      exports com.twelvemonkeys.imageio.stream;
                      exports com.twelvemonkeys.imageio.util;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.imageio</groupId>
                    <artifactId>imageio-metadata</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.imageio.metadata {
                      requires transitive com.twelvemonkeys.imageio.core;
                      exports com.twelvemonkeys.imageio.metadata;
                      exports com.twelvemonkeys.imageio.metadata.jpeg;
                      exports com.twelvemonkeys.imageio.metadata.tiff;
                      exports com.twelvemonkeys.imageio.metadata.exif;
                      exports com.twelvemonkeys.imageio.metadata.psd;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.twelvemonkeys.imageio</groupId>
                    <artifactId>imageio-jpeg</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.twelvemonkeys.imageio.jpeg {
                      requires com.twelvemonkeys.imageio.metadata;
                      provides javax.imageio.spi.ImageReaderSpi with com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.adobe.xmp</groupId>
                    <artifactId>xmpcore</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module xmpcore {
                      requires java.xml;
                      exports com.adobe.internal.xmp;
                      exports com.adobe.internal.xmp.impl;
                      exports com.adobe.internal.xmp.options;
                      exports com.adobe.internal.xmp.properties;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>com.drewnoakes</groupId>
                    <artifactId>metadata-extractor</artifactId>
                  </artifact>
                  <moduleInfoSource>
                    open module com.drew.metadata {
                      requires xmpcore;
                      exports com.drew.imaging;
                      exports com.drew.metadata;
                      exports com.drew.metadata.exif;
                    }
                  </moduleInfoSource>
                </module>
              </modules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>runtime</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/jlink</executable>
              <commandlineArgs>
                --module-path "${work}/modules" --add-modules ${linked} --output "${work}/runtime"
                --no-header-files --no-man-pages
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>sample-game</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${work}/runtime/bin/java</executable>
              <commandlineArgs>-m vedette.app/vedette.app.Main new first-battle "${work}/sample.vedette"</commandlineArgs>
              <environmentVariables>
                <VEDETTE_HOME>${work}/home</VEDETTE_HOME>
              </environmentVariables>
            </configuration>
          </execution>
          <execution>
            <!-- Opens that game for a moment, to learn which classes it loads. -->
            <id>list-classes</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${work}/runtime/bin/java</executable>
              <commandlineArgs>"-XX:DumpLoadedClassList=${work}/classes.txt" -Dvedette.closeAfterStart=true -m vedette.app/vedette.app.Main ${opening} "${work}/sample.vedette"</commandlineArgs>
              <outputFile>${work}/sample.txt</outputFile>
              <environmentVariables>
                <VEDETTE_HOME>${work}/home</VEDETTE_HOME>
              </environmentVariables>
              <successCodes>0,2</successCodes>
            </configuration>
          </execution>
          <execution>
            <!-- The classes that a start loads, laid out ready in memory, for a quicker start. Without -m, most of ours are left out. -->
            <id>shared-classes</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${work}/runtime/bin/java</executable>
              <commandlineArgs>-Xshare:dump -Xlog:disable "-XX:SharedClassListFile=${work}/classes.txt" -m vedette.app/vedette.app.Main</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>image</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/jpackage</executable>
              <commandlineArgs>
                --type app-image --name Vedette --app-version ${image.version} --dest "${out}" --icon "${image.icon}"
                --vendor Vedette --runtime-image "${work}/runtime" --input "${work}/papers"
                --module vedette.app/vedette.app.Main
                "@${project.basedir}/java-options.txt" ${image.options}
              </commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>Linux</name>
        </os>
      </activation>
      <properties>
        <image.icon>${vedette.root}/src/ui/main/resources/vedette/ui/icon.png</image.icon>
        <installer.options>
          --type deb --linux-shortcut --linux-menu-group "Game;BoardGame;" --linux-app-category games
          --linux-package-deps "libgtk-3-0, libxtst6, fontconfig" --resource-dir "${project.basedir}/linux"
          ${file.types}
        </installer.options>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>command</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>install</executable>
                  <commandlineArgs>-m 755 "${project.basedir}/linux/vedette" "${project.basedir}/short-commands.txt" "${out}/Vedette/bin"</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- With no window to learn from, the build learns the classes of a command. -->
      <id>no-display</id>
      <activation>
        <os>
          <name>Linux</name>
        </os>
        <property>
          <name>!env.DISPLAY</name>
        </property>
      </activation>
      <properties>
        <opening>view --seat umpire</opening>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <image.icon>${project.basedir}/icons/vedette.ico</image.icon>
        <image.options>--add-launcher "vedette-console=${project.basedir}/console.properties"</image.options>
        <installer.options>--type msi --win-menu --win-menu-group Vedette --win-per-user-install ${file.types}</installer.options>
      </properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <image.icon>${project.basedir}/icons/vedette.icns</image.icon>
        <image.folder>Vedette.app</image.folder>
        <!-- macOS refuses a version that starts with 0. -->
        <image.version>1${project.version}</image.version>
        <!-- Here the file types go into the app's Info.plist, and the dmg takes the app as it is. -->
        <!-- A double-clicked file comes as an event, which only this package of JavaFX sees. -->
        <image.options>${file.types} --java-options --add-exports=javafx.graphics/com.sun.glass.ui=vedette.ui</image.options>
        <installer.options>--type dmg</installer.options>
      </properties>
    </profile>
    <profile>
      <!-- The benchmarks need only the image. -->
      <id>installer</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>installer</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <commandlineArgs>
                    --app-image "${out}/${image.folder}" --name Vedette --app-version ${image.version} --dest "${out}"
                    --icon "${image.icon}" --vendor Vedette --license-file "${vedette.root}/LICENSE"
                    --description "An umpire for hex-map, brigade-level Civil War games"
                    ${installer.options}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
