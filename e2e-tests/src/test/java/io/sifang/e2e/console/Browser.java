package io.sifang.e2e.console;

import static io.sifang.e2e.support.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.support.Api;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The system's Chromium, without a window. Each step waits for what it needs. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--window-size=1280,1000",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--disable-component-update",
                "--disable-background-networking");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    onPath("chromium").ifPresent(options::setBinary);
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    File program =
        onPath("chromedriver")
            .orElseThrow(
                () ->
                    new AssertionError(
                        "Install Chromium or Chrome, with its chromedriver on PATH"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(program).build(), options);
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }

  void reset() {
    driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    driver.executeCdpCommand(
        "Network.setCookie",
        Map.of(
            "name", "sifang_language", "value", "en", "domain", "127.0.0.1", "path", "/console"));
  }

  void open(Api service, String path) {
    driver.get(service.url().resolve(path).toString());
  }

  /** Asks for the page, and is led there by way of the sign-in form. */
  void signIn(Api service, String path) {
    open(service, path);
    type("[name=key]", service.key() + Keys.ENTER);
    shows("#sign-out", "");
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    patiently(() -> find(selector).click());
  }

  void type(String selector, String text) {
    patiently(
        () -> {
          find(selector).clear();
          find(selector).sendKeys(text);
        });
  }

  /** Types into whatever has the focus, as a scanner does. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void confirm() {
    driver.switchTo().alert().accept();
  }

  void shows(String selector, String text) {
    patiently(() -> assertThat(find(selector).getText()).contains(text));
  }

  void lacks(String selector) {
    patiently(() -> assertThat(driver.findElements(By.cssSelector(selector))).isEmpty());
  }

  /** Script errors, and what the content security policy has refused, since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(line -> line.contains("Uncaught") || line.contains("Content Security Policy"))
        .toList();
  }

  private void patiently(Runnable step) {
    eventually()
        .atMost(Duration.ofSeconds(40))
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .untilAsserted(
            () -> {
              assertThat(
                      driver.executeScript(
                          "return document.readyState == 'complete' && !document.querySelector('.htmx-settling')"))
                  .isEqualTo(true);
              step.run();
            });
  }

  @Override
  public void close() {
    driver.quit();
  }
}
