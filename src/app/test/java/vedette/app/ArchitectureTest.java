package vedette.app;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The engine and the rules have no clock, I/O or random generator, so an audit can re-run any command. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("vedette");
    private static final JavaClasses RULES = ALL.that(
            JavaClass.Predicates.resideInAnyPackage("vedette.engine..", "vedette.brigade..", "vedette.options.."));

    @Test
    void noPackageIsInACycle() {
        SlicesRuleDefinition.slices()
                .matching("vedette.(**)")
                .should()
                .beFreeOfCycles()
                .check(ALL);
    }

    @Test
    void filesAreFoundRenamedAndForcedInTheWaysThatWorkOnEverySystem() {
        ArchRuleDefinition.noClasses()
                .that()
                .doNotHaveSimpleName("Renames")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "isRegularFile, Files.move or FileDescriptor.sync",
                        access -> access.getTarget()
                                .getFullName()
                                .matches("java\\..*(\\.isRegularFile|Files\\.move|FileDescriptor\\.sync)\\(.*")))
                .check(ALL);
    }

    @Test
    void theyTouchNothingOutside() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io|nio|net|security)\\..*|java\\.util\\.(.*Random.*|random\\..*)|java\\.lang\\.System|java\\.time\\.(Clock|Instant|Zone.*)")
                .check(RULES);
    }

    @Test
    void theyNeverAskTheTimeOrDrawTheirOwnNumbers() {
        ArchRuleDefinition.noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "now, random or shuffle",
                        call -> Set.of("now", "random", "shuffle").contains(call.getName())))
                .check(RULES);
    }
}
