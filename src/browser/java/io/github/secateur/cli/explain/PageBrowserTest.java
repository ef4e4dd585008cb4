package io.github.secateur.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

@Tag("browser")
class PageBrowserTest {
  private static ChromeDriver browser;

  @TempDir private Path folder;

  @BeforeAll
  static void startBrowser() {
    browser = Chromium.start();
  }

  @AfterAll
  static void quitBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void useALaptop() {
    useScreen(1280, 720);
    useScheme("light");
  }

  @AfterEach
  void thePageMadeNoErrorAndNoRequest() {
    assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  @Test
  void buttonsKeysTheSliderAndTheTreeAllMoveThroughTheSteps() throws IOException {
    open("", "tree", Samples.PRIMER);
    find("#back").click();
    assertStep(1);
    find("#next").click();
    assertStep(2);
    press(Keys.ARROW_RIGHT, Keys.PAGE_DOWN, Keys.PAGE_DOWN, Keys.ARROW_LEFT);
    assertStep(4);
    press(Keys.END, Keys.ARROW_RIGHT);
    assertStep(14);
    find("#back").click();
    assertStep(13);
    WebElement slider = find("#slider");
    new Actions(browser)
        .moveToElement(slider, 2 - slider.getSize().getWidth() / 2, 0)
        .click()
        .perform();
    assertStep(1);
    press(Keys.ARROW_RIGHT);
    assertStep(2);
    find("#n7 .value").click();
    assertStep(8);
    find("#first").click();
    assertStep(1);
  }

  @Test
  void theAddressHoldsTheStepForALinkAndForAReload() throws IOException {
    open("", "tree", Samples.PRIMER);
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    find("#next").click();
    String link = browser.getCurrentUrl();
    assertThat(link).startsWith("file:").endsWith("#4");
    browser.navigate().refresh();
    assertStep(4);
    find("#slider").click();
    assertThat(find("#count").getText())
        .startsWith("Step " + browser.getCurrentUrl().split("#", -1)[1] + " of")
        .doesNotStartWith("Step 4 ");
    browser.get("about:blank");
    browser.get(link);
    assertStep(4);
  }

  @Test
  void backUndoesAJumpOrAWalkAndReturnsFromAnotherPage() throws IOException {
    open("", "tree", Samples.PRIMER);
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.END);
    find("#moves a[href='#13']").click();
    press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    browser.get("about:blank");
    for (int step : List.of(11, 13, 14, 3, 1)) {
      browser.navigate().back();
      assertStep(step);
    }
    browser.navigate().forward();
    assertStep(3);
  }

  @Test
  void theRootsMovesLeadToTheStepsThatDecidedThemWithTheBoard() throws IOException {
    open("", "connect4", "4453", "--depth", "3");
    assertThat(visible("#moves td:nth-child(2)")).hasSize(7).containsOnly("?");
    assertThat(find("#position").getText()).contains(". . . O . . .\n. . O X X . .");
    press(Keys.END);
    assertThat(visible("#moves tr"))
        .startsWith("4 = 6 chosen step 52", "3 ≤ 4 answered by 6 step 100");
    assertThat(List.of("#n0", "#conclusion", "#moves tr:last-child"))
        .allMatch(PageBrowserTest::isOnTop);
    browser.findElement(By.linkText("step 100")).click();
    assertThat(find("#sentence").getText()).contains("[3] is at most 4", "already has 6 at root");
    assertThat(List.of("#n0 .shape", "#n1 .shape", ".node.path.min .shape", ".current .shape"))
        .allMatch(PageBrowserTest::isOnTop);
    assertThat(find("#position").getText()).contains(". . X O . . .\nO . O X X . .");
  }

  @Test
  void chanceShowsItsSumsAndATreeItsText() throws IOException {
    open("#11", "tree", Samples.CHANCE);
    assertThat(find("#sums").getText())
        .contains("C ≤ 3/4 × 1 + 1/4 × 8 = 2.75", "alpha is 4, as 3/4 × 4 + 1/4 × 8 = 5");
    assertThat(find("#text").getText()).contains("chance[3/4: [1, 7], 1/4: [8, 0]]");
  }

  @Test
  void theLastSentenceIsNeverClippedAndNamesCanBeRead() throws IOException {
    for (int[] screen : new int[][] {{1280, 720}, {375, 667}}) {
      useScreen(screen[0], screen[1]);
      for (String[] game : new String[][] {{"tree", Samples.AIMA}, {"connect4", "--depth=3"}}) {
        open("#9999", game);
        assertThat(measure("#story", "scrollHeight")).isEqualTo(measure("#story", "clientHeight"));
        assertThat(12 * measure("#tree", "getScreenCTM().a")).isGreaterThan(11);
      }
    }
  }

  @Test
  void aZoomOutlastsAResizeAndAWideTreeIsPannedByKeyboard() throws IOException {
    open("", "connect4", "--depth", "3");
    press("f", "+");
    double scale = measure("#tree", "getScreenCTM().a");
    useScreen(1000, 600);
    browser.executeAsyncScript("requestAnimationFrame(arguments[0])");
    assertThat(measure("#tree", "getScreenCTM().a")).isCloseTo(scale, within(0.001));
    double left = measure("#stage", "scrollLeft");
    new Actions(browser).keyDown(Keys.SHIFT).sendKeys(Keys.ARROW_RIGHT).keyUp(Keys.SHIFT).perform();
    assertThat(measure("#stage", "scrollLeft")).isGreaterThan(left);
    assertThat(find("#count").getText()).startsWith("Step 1 of");
  }

  @Test
  void aPruneShowsItsPathItsWindowAndItsReason() throws IOException {
    open("#8", "tree", Samples.PRIMER);
    assertThat(find("#sentence").getText()).startsWith("Prune K, as 8 ≥ 2");
    assertThat(visible("#alpha, #beta, #leaves")).containsExactly("8", "2", "3 of 8");
    assertThat(visible(".node.path .name")).containsExactly("A", "B", "E", "K");
    assertThat(visible(".node.path .value")).containsExactly("≥ 2", "2", "≥ 8", "?");
    assertThat(visible(".note")).containsExactly("8 ≥ 2");
  }

  @Test
  void nothingIsShownBeforeTheSearchKnewItGoingForwardOrBack() throws IOException {
    open("", "tree", Samples.AIMA);
    List<String> root =
        List.of(
            "", "", "", "", "≥ 3", "≥ 3", "≥ 3", "≥ 3", "≥ 3", "≥ 3", "[3, 14]", "[3, 5]", "3",
            "3");
    for (String known : root) {
      assertThat(find("#n0 .value").getDomProperty("textContent")).isEqualTo(known);
      press(Keys.ARROW_RIGHT);
    }
    assertThat(visible("#tree .node.best .name")).containsExactly("A", "B", "E");
    assertThat(find("#conclusion").getText()).contains("7 of minimax's 9, so 2 saved");
    assertThat(visible("#tree .pruned .value")).containsExactly("4", "6");
    press(Keys.HOME);
    assertThat(visible(".value")).containsOnly("?");
    assertThat(visible(".note, #conclusion, #tree .best")).isEmpty();
    assertThat(visible("#alpha, #beta")).containsExactly("−∞", "+∞");
    assertThat(find("#alpha-meaning").getText()).contains("MAX", "nothing yet");
  }

  @Test
  void namesStayText() throws IOException {
    open("", "tree", Samples.treeOfNames(Samples.AWKWARD_NAMES));
    for (String name : Samples.AWKWARD_NAMES) {
      press(Keys.ARROW_RIGHT);
      assertThat(visible(".current .name")).containsExactly(name);
      assertThat(find("#sentence").getText()).contains(name);
      assertThat(find("#path").getText()).contains(name);
    }
  }

  @Test
  void onAPhoneTheCurrentNodeOfALargeTreeStaysInSightAndReadable() throws IOException {
    useScreen(375, 667);
    open("", "connect4", "--depth", "4");
    for (int step : List.of(1, 170, 400)) {
      browser.executeScript("show(arguments[0])", step);
      assertThat(List.of(".node.current .shape", "#next", "#slider"))
          .allMatch(PageBrowserTest::isOnTop);
      assertThat(find(".node.current .shape").getRect().getHeight()).isGreaterThan(32);
    }
    assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
        .isEqualTo(375L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tree " + Samples.AIMA,
        "tree [[3,12,8],[2,4,6],[14,5,9]]",
        "tree [5,[[[[[[[1,2],3],4],6],7],8],9]]",
        "tree [chance[1,2,3,4,5,6,7,8,9],chance[[1,7],[8,0]]]",
        "chess --depth=2",
        "kalah --depth=3",
        "tictactoe 519"
      })
  void theNodesThatAStepNamesAreInViewAtEveryStepAndWidth(String command) throws IOException {
    // Goes by the sentence, not by the page's own list of what it mentions.
    String script =
        """
        const faults = [];
        const named = (text, name) => text.split(/[,.:]? |[.]$/).includes(name);
        for (let step = 1; step <= frames.length; step++) {
          show(step);
          const { text, at } = frames[step - 1];
          const path = pathTo(at);
          const moves = (id) => pathTo(id).slice(1).map((each) => figures[each].name).join(" ");
          const spoken = path.filter((id) => id === at
              || (id === path.at(-2) && /^(Prune|Choose)/.test(text))
              || (treeText || id === 0 ? named(text, figures[id].name) : text.includes(`[${moves(id)}]`)));
          if (text.startsWith("Expand")) spoken.push(...figures[at].children.slice(0, 12));
          const view = stage.getBoundingClientRect();
          const left = byId("levels").getBoundingClientRect().right;
          for (const id of spoken) {
            const box = document.querySelector(`#n${id} .shape`)?.getBoundingClientRect();
            if (!box || box.left < left - 3 || box.right > view.left + stage.clientWidth + 3
                || box.top < view.top || box.bottom > view.top + stage.clientHeight
                || (box.height < 32 && innerHeight > 600)) {
              faults.push(`${figures[id].name} at step ${step}: ${text}`);
            }
          }
        }
        return faults;
        """;
    for (int[] screen : new int[][] {{390, 664}, {844, 390}, {1280, 720}}) {
      useScreen(screen[0], screen[1]);
      open("", command.split(" "));
      assertThat(browser.executeScript(script)).as("at %d px", screen[0]).isEqualTo(List.of());
    }
  }

  @Test
  void fitShowsASmallTreeWholeAndNeverMakesNamesTooSmallToRead() throws IOException {
    useScreen(390, 664);
    open("#99", "tree", "[[3,12],[2,4],[14,5]]");
    find("#fit").click();
    assertThat(visible("#tree .leaf .value")).hasSize(6);
    assertThat(find("#tree").getRect().getWidth()).isLessThanOrEqualTo(390);
    open("#40", "connect4", "--depth", "3");
    find("#fit").click();
    assertThat(12 * measure("#tree", "getScreenCTM().a")).isGreaterThan(8);
    assertThat(isOnTop(".node.current .shape")).isTrue();
  }

  @Test
  void aWideBoardKeepsItsLines() throws IOException {
    for (int width : List.of(390, 1280)) {
      useScreen(width, 720);
      open("", "kalah", "--depth", "1");
      assertThat(find("#position").getCssValue("white-space")).isEqualTo("pre");
      assertThat(measure("#position", "scrollWidth"))
          .isEqualTo(measure("#position", "clientWidth"));
    }
  }

  @Test
  void backUndoesEachJumpOfTheSlider() throws IOException {
    open("", "tree", Samples.PRIMER);
    press(Keys.ARROW_RIGHT);
    WebElement slider = find("#slider");
    for (int side : List.of(1, -1)) {
      int end = side * (slider.getSize().getWidth() / 2 - 2);
      new Actions(browser).moveToElement(slider, end, 0).click().perform();
    }
    for (int step : List.of(14, 2, 1)) {
      browser.navigate().back();
      assertStep(step);
    }
  }

  @Test
  void theLastStepSaysWhatHappenedAndHowThePageWasMade() throws IOException {
    open("#99", "tree", "[max[1, 2], [0, 5]]");
    assertThat(find("aside").getText())
        .contains("The search is over", "the first is kept")
        .contains("secateur explain --format html tree '[max[1, 2], [0, 5]]'")
        .doesNotContain("nothing yet");
    open("#99", "tree", "[5, max[1, 2], [0, 5]]");
    assertThat(visible("#moves td:nth-child(3)"))
        .containsExactly("chosen", "moves again with F", "answered by G");
  }

  @Test
  void darkModeChangesTheColoursAndNoMeaningRestsOnThem() throws IOException {
    open("#14", "tree", Samples.PRIMER);
    List<String> light = colours();
    useScheme("dark");
    assertThat(colours()).doesNotContainAnyElementsOf(light);
    assertThat(find("#tree .pruned .line").getCssValue("stroke-dasharray")).isNotEqualTo("none");
    assertThat(find("#tree .best .line").getCssValue("stroke-width")).isEqualTo("4px");
    assertThat(visible(".level")).containsExactly("MAX", "MIN", "MAX", "leaves");
  }

  private void open(String fragment, String... args) throws IOException {
    Path page = Files.writeString(folder.resolve("page.html"), Samples.explain("html", args));
    browser.get("about:blank");
    browser.get(page.toUri() + fragment);
  }

  private static void assertStep(int step) {
    assertThat(find("#count").getText()).isEqualTo("Step " + step + " of 14");
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> visible(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static boolean isOnTop(String selector) {
    String script =
        """
        const box = arguments[0].getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return top !== null && arguments[0].parentNode.contains(top);
        """;
    return Boolean.TRUE.equals(browser.executeScript(script, find(selector)));
  }

  private static double measure(String selector, String property) {
    Object measured = browser.executeScript("return arguments[0]." + property, find(selector));
    return ((Number) measured).doubleValue();
  }

  private static List<String> colours() {
    return List.of(
        find("body").getCssValue("background-color"),
        find("#n0 .shape").getCssValue("fill"),
        find("#n0 .value").getCssValue("fill"));
  }

  private static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static void useScreen(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
  }

  private static void useScheme(String scheme) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }
}
