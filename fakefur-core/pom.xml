<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fakefur</groupId>
    <artifactId>fakefur</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>fakefur-core</artifactId>
  <description>Coats, wetness and shading on the CPU. No GL and no natives.</description>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.8</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <configuration>
          <module>
            <moduleInfo>
              <name>org.fakefur.core</name>
              <exports>*.internal* to org.fakefur.gl; *;</exports>
              <requires>transitive org.joml; static org.jspecify; *;</requires>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
