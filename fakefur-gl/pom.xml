<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.fakefur</groupId>
    <artifactId>fakefur</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>fakefur-gl</artifactId>
  <description>FurMaterial, the GLSL chunks, and adapters for jMonkeyEngine and libGDX.</description>

  <properties>
    <!-- The oldest that hosts may have. A newer one would link to overloads that it lacks. The examples test the newest. -->
    <lwjgl.version>3.3.3</lwjgl.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fakefur</groupId>
      <artifactId>fakefur-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Provided, so that the host's own LWJGL version wins. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-egl</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only their own adapters load the engines. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- It shares a package with gdx, which jdeps refuses. -->
        <exclusion>
          <groupId>com.badlogicgames.gdx</groupId>
          <artifactId>gdx-jnigen-loader</artifactId>
        </exclusion>
      </exclusions>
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
              <name>org.fakefur.gl</name>
              <!-- jMonkeyEngine finds Fur.j3md and its GLSL only in open packages. -->
              <open>true</open>
              <exports>!*.internal*; *;</exports>
              <requires>transitive org.fakefur.core; static jme3.core; static gdx; static org.jspecify; *;</requires>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
      <!-- The library owns no context, so its tests borrow the examples' way of making one. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>../fakefur-examples/src/main/java/org/fakefur/examples/context</source>
                <source>../fakefur-core/src/test/java/org/fakefur/fixtures</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
