package io.sifang.e2e.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The form for a new order never mixes the details of two customers. */
class PastingIT extends InTheBrowser {
  private static final String HANGZHOU = "浙江省杭州市西湖区文三路90号";
  private static final String BEIJING = "北京市海淀区学院路30号";
  private static final String FIRST = "王小明，13712345678，" + HANGZHOU + "，310012";

  /** Holds each answer back until the test lets it through, in any order. */
  @BeforeEach
  void openTheForm() {
    browser.signIn(shop(), "/console/new");
    browser.driver.executeScript(
        """
        const send = fetch;
        window.answers = [];
        window.fetch = (...request) => new Promise((resolve, reject) => answers.push(async (fails) => {
          if (fails) return reject(new TypeError());
          const body = await (await send(...request)).json();
          resolve({ ok: true, headers: new Headers(), json: async () => body });
        }));
        """);
  }

  @Test
  void eachPasteReplacesTheCustomerBeforeButAPieceOfAnAddressDoesNot() {
    paste(FIRST);
    answer(0);
    assertForm(HANGZHOU, "王小明", "13712345678", "310012");

    paste("3号楼");
    answer(1);
    assertForm(HANGZHOU + "3号楼", "王小明", "13712345678", "310012");

    paste(BEIJING + "、李园园、18400001234转5678");
    answer(2);
    assertForm(BEIJING, "李园园", "18400001234转5678", "");

    paste(HANGZHOU);
    answer(3);
    assertForm(HANGZHOU, "", "", "");

    paste("John Smith 13900005678");
    answer(4);
    assertForm(HANGZHOU, "John Smith", "13900005678", "");
  }

  @Test
  void anAnswerThatIsLateOrLostLeavesNothingOfTheCustomerBefore() {
    paste(FIRST);
    paste("13900005678 " + BEIJING);
    answer(1);
    answer(0);
    assertForm(BEIJING, "", "13900005678", "");

    browser.driver.executeScript("document.activeElement.select()");
    paste(FIRST);
    assertForm(FIRST, "", "", "");
    browser.driver.executeScript("answers[2](true)");
    browser.shows("#trouble", "does not answer");
    assertForm(FIRST, "", "", "");
  }

  private static void paste(String text) {
    browser.driver.executeScript(
        """
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', arguments[0]);
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData}));
        """,
        text);
  }

  /** Returns once the page has dealt with the answer. */
  private static void answer(int paste) {
    browser.driver.executeAsyncScript(
        "answers[arguments[0]]().then(() => setTimeout(arguments[1]))", paste);
  }

  private static void assertForm(String address, String name, String phone, String postalCode) {
    assertThat(
            Stream.of("address", "recipient", "phone", "postalCode")
                .map(field -> browser.find("[name=" + field + "]").getDomProperty("value")))
        .containsExactly(address, name, phone, postalCode);
  }
}
