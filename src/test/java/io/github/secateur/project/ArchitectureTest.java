package io.github.secateur.project;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String API = "io.github.secateur";
  private static final String INTERNAL = API + ".internal..";
  private static final String TRACE = API + ".trace..";
  private static final String CHECK = API + ".check..";
  private static final String ARENA = API + ".arena..";
  private static final String LEARNED = API + ".learned..";
  private static final String TUNING = API + ".internal.tuning";
  private static final String MODEL = API + ".internal.learned";
  private static final String TABLETOP = API + ".tabletop..";
  private static final String GAMES = API + ".games..";
  private static final String CLI = API + ".cli..";

  private static final JavaClasses PROJECT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(API);

  /** The jars are put together by package, so a class anywhere else would be left out. */
  @Test
  void everyClassIsInAPackageThatTheBuildKnows() {
    classes()
        .should()
        .resideInAnyPackage(API, INTERNAL, TABLETOP, TRACE, CHECK, ARENA, LEARNED, GAMES, CLI)
        .check(PROJECT);
  }

  @Test
  void theCoreUsesOnlyItselfAndTheJdk() {
    mayUseOnly(API, INTERNAL);
    mayUseOnly(TABLETOP, API, INTERNAL);
    mayUseOnly(INTERNAL, API, TABLETOP, LEARNED);
  }

  @Test
  void theToolsUseOnlyThePublicApi() {
    mayUseOnly(ARENA, TUNING, MODEL, LEARNED, TABLETOP, API);
    mayUseOnly(API + ".internal.opponent", API, TABLETOP);
    mayUseOnly(TRACE, API);
    mayUseOnly(CHECK, TABLETOP, API);
  }

  /** So an app that loads an evaluator needs neither the arena nor self-play. */
  @Test
  void learningUsesOnlyThePublicApi() {
    mayUseOnly(LEARNED, MODEL, API);
    mayUseOnly(MODEL, LEARNED, API);
    mayUseOnly(TUNING, MODEL, LEARNED, API);
  }

  @Test
  void theGamesUseOnlyWhatTheLibraryExports() {
    mayUseOnly(GAMES, API, LEARNED, TABLETOP, TRACE, CHECK);
  }

  @Test
  void theCommandLineNeverReachesInside() {
    noClasses()
        .that()
        .resideInAPackage(CLI)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(INTERNAL)
        .check(PROJECT);
  }

  @Test
  void thePackagesInsideTheCommandLineFormNoCycle() {
    slices().matching(API + ".cli.(*)..").should().beFreeOfCycles().check(PROJECT);
  }

  @Test
  void theInternalPackagesFormNoCycle() {
    slices().matching(API + ".internal.(*)..").should().beFreeOfCycles().check(PROJECT);
  }

  /** So a fault in one algorithm cannot show in another too, where comparing them would miss it. */
  @ParameterizedTest
  @CsvSource({
    "platform,   ''",
    "tree,       ''",
    "table,      platform",
    "run,        platform",
    "game,       platform run table",
    "minimax,    platform game run",
    "negamax,    platform game run table",
    "alphabeta,  platform game run table negamax",
    "selective,  platform game run table negamax alphabeta",
    "montecarlo, platform game run table"
  })
  void anInternalPackageUsesOnlyThoseBelowIt(String name, String below) {
    Stream<String> allowed =
        Stream.of(below.split(" ", -1)).map(other -> API + ".internal." + other);
    mayUseOnly(
        API + ".internal." + name,
        Stream.concat(allowed.filter(other -> !other.endsWith(".")), Stream.of(API))
            .toArray(String[]::new));
  }

  @Test
  void theTabletopSearchUsesNothingOfTwoPlayerGames() {
    mayUseOnly(
        API + ".internal.ismcts", API, TABLETOP, API + ".internal.run", API + ".internal.table");
  }

  @Test
  void theInternalsKnowTheValuesOfTheApiAndNoneOfItsFacades() {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL)
        .and()
        .resideOutsideOfPackage(TUNING)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            API + "\\.(AlphaBeta|Minimax|Selective|MonteCarlo|SearcherBuilder|GameTree|Opponent).*")
        .check(PROJECT);
  }

  @Test
  void aReaderOfTheApisPackageSeesOnlyTheApi() {
    classes()
        .that()
        .resideInAPackage(API)
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .bePublic()
        .check(PROJECT);
  }

  @Test
  void everyPackageIsCheckedForNulls() {
    assertThat(PROJECT.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .allMatch(found -> found.isAnnotatedWith(NullMarked.class), "is @NullMarked");
  }

  private static void mayUseOnly(String user, String... others) {
    var allowed = resideInAnyPackage(user, "java..", "org.jspecify..");
    classes()
        .that(resideInAPackage(user))
        .should()
        .onlyDependOnClassesThat(allowed.or(resideInAnyPackage(others)))
        .allowEmptyShould(true)
        .check(PROJECT);
  }
}
