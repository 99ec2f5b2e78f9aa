package org.fakefur.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(
                    location -> !location.matches(Pattern.compile(".*(test-classes|/testing/|/fixtures/|Test[$.]).*")))
            .importPackages("org.fakefur");

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.fakefur.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void theCoreRunsOnAServer() {
        noClasses()
                .that()
                .resideInAPackage("org.fakefur.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "java.awt..", "javax..")
                .check(ALL);
    }

    @Test
    void onlyItsOwnAdapterLoadsAnEngine() {
        Map.of("jme", "com.jme3..", "gdx", "com.badlogic..")
                .forEach((adapter, engine) -> noClasses()
                        .that()
                        .resideOutsideOfPackages("org.fakefur.gl." + adapter, "org.fakefur.examples..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(engine, "org.fakefur.gl." + adapter)
                        .check(ALL));
    }

    @Test
    void theExamplesUseOnlyWhatUsersCanExceptToFitTheModel() {
        noClasses()
                .that()
                .resideInAPackage("org.fakefur.examples..")
                .and()
                .haveSimpleNameNotContaining("Fit")
                .and()
                .resideOutsideOfPackage("..jmh..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.fakefur..internal..")
                .check(ALL);
    }

    @Test
    void noPublicMethodShowsAnInternalType() {
        List<JavaCodeUnit> api = ALL.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && type.getPackageName().matches("org\\.fakefur\\.(core|gl)(?!.*internal).*"))
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();
        assertThat(api)
                .hasSizeGreaterThan(300)
                .noneMatch(method ->
                        (method.getFullName() + method.getRawReturnType().getName()).contains(".internal."));
    }

    @Test
    void theLibraryReachesNothingByReflectionAndKeepsOnlyPublicTypesAtItsTop() {
        noClasses()
                .that()
                .resideInAnyPackage("org.fakefur.core..", "org.fakefur.gl..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect")
                .check(ALL);
        assertThat(ALL.stream()
                        .filter(type -> type.getPackageName().equals("org.fakefur.gl")
                                && type.isTopLevelClass()
                                && !type.getSimpleName().equals("package-info")))
                .hasSizeGreaterThan(15)
                .allMatch(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }
}
