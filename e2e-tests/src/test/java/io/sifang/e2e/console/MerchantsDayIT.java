package io.sifang.e2e.console;

import static io.sifang.e2e.support.Eventually.eventually;
import static io.sifang.e2e.support.Eventually.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import io.sifang.e2e.deploy.FromAFreshClone;
import io.sifang.e2e.support.Api;
import io.sifang.e2e.support.RunScript;
import io.sifang.stack.programs.Ports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * A tea merchant's first day, from the release archive on, at a browser that speaks Chinese. People
 * do everything on the pages or in a terminal. The API only tells when the warehouses have caught
 * up.
 */
class MerchantsDayIT extends FromAFreshClone {
  private static final String TEA = "6901234567892";
  private static final String CUP = "6920000000005";
  private static final String WUHAN_ADDRESS = "湖北省武汉市东西湖区金山大道1号";

  private static final String MORNING =
      """
      主订单编号,收货人姓名,联系手机,收货地址,商家编码,购买数量,订单状态,退款状态,卖家备注
      TB-1001,张三,13800000001,湖北省 武汉市 武昌区 中南路12号,TEA-01,2,等待卖家发货,没有申请退款,
      TB-1002,李四,13800000002,湖南省 长沙市 岳麓区 麓山南路36号,GIFT-01,1,等待卖家发货,没有申请退款,
      TB-1003,王五,13800000003,上海市 黄浦区 南京东路100号,CUP-02,1,等待卖家发货,没有申请退款,
      TB-1004,赵六,13800000004,鼓楼区中山路1号,TEA-01,1,等待卖家发货,没有申请退款,
      TB-1005,孙七,13800000005,四川省 成都市 锦江区 春熙路25号,CUP-02,1,等待卖家发货,没有申请退款,老顾客，请附贺卡
      TB-1006,周八,13800000006,河南省 洛阳市 洛龙区 开元大道228号,TEA01,1,等待卖家发货,没有申请退款,
      TB-1007,吴九,13800000007,北京市 海淀区 中关村大街27号,TEA-01,1,等待买家付款,没有申请退款,
      """;

  private static final String AFTERNOON =
      MORNING.replace("GIFT-01,1,等待卖家发货,没有申请退款", "GIFT-01,1,交易关闭,退款成功");

  @TempDir Path home;
  private Office office;
  private Browser browser;
  private RunScript sifang;
  private String ownersKey;

  @Test
  void fromAnEmptyMachineToARestoredBackup() throws Exception {
    sifangStartsOn("四方数据", RunScript.nativeIfPossible());
    theOwnerKeepsHangzhouOpensWuhanAndRetiresTheRest();
    sheAddsHerShopAndHerPeople();
    sheUploadsHerCatalogueAndBothWarehousesStock();
    sheTypesInWhatSfChargesFromWuhan();

    wangImportsTheMorningsOrders();
    wangSettlesAnAddressAndANote();
    theOwnerSettlesAMistypedSku();

    liClaimsAWaveInWuhanAndPacksTheFirstParcel();
    aRefundArrivesWhileHePacksTheSecond();
    wangTakesTheTrackingNumbersBackToTheMarketplace();

    theOwnerBacksUpAndPressesCtrlC();
    sheRestoresTheBackupAndOpensWuhansDesk();
    liShipsAParcelThatStillWaitedUnderItsOldSlip();
  }

  private void sifangStartsOn(String data, List<String> options) throws IOException {
    sifang =
        new RunScript(
            fresh.command(),
            fresh.withoutMaven(),
            home.resolve(data),
            RunScript.freePorts(),
            options);
    sifang.awaitReady();
  }

  private void theOwnerKeepsHangzhouOpensWuhanAndRetiresTheRest() throws IOException {
    ownersKey = sifang.env().get("SIFANG_KEY");
    browser.signIn(orders(), "/");
    browser.shows("#first-steps", "开始设置四方");
    browser.click("#first-warehouses");
    browser.click("#east-row a");
    browser.type("#describe [name=name]", "杭州仓");
    browser.type("#describe [name=address]", "浙江省杭州市余杭区文一西路1号" + Keys.ENTER);
    browser.shows("#east-row", "杭州仓");
    browser.type("#add-warehouse [name=region]", "wuhan");
    browser.type("#add-warehouse [name=name]", "武汉仓");
    browser.type("#add-warehouse [name=address]", WUHAN_ADDRESS + Keys.ENTER);

    List<String> unwanted = List.of("north", "south", "west");
    browser.click("#no-zone a");
    unwanted.forEach(region -> browser.click("#propose [value=" + region + "]"));
    browser.click("#propose button");
    browser.shows("[data-province='43']", "武汉仓");
    browser.click("#save");
    browser.shows("#notice", "分区已保存");

    int northsPort = warehouse("NORTH").url().getPort();
    for (String region : unwanted) {
      browser.open(orders(), "/console/warehouses/" + region);
      browser.click("#retire [name=sure]");
      browser.click("#retire button");
      browser.shows("#add-again", "已停用");
    }
    patiently()
        .untilAsserted(
            () ->
                assertThat(sifang.env())
                    .containsKeys("SIFANG_WUHAN_URL", "SIFANG_WUHAN_KEY", "SIFANG_WUHAN_DB_URL")
                    .doesNotContainKeys("SIFANG_NORTH_URL", "SIFANG_SOUTH_URL", "SIFANG_WEST_URL"));
    assertThat(Ports.isFree(northsPort)).isTrue();
    warehouse("WUHAN").withKey(sifang.env().get("SIFANG_WUHAN_KEY")).get("/desk").expect(200);
  }

  private void sheAddsHerShopAndHerPeople() {
    browser.click("#first-shop");
    browser.type("#add [name=id]", "tmall");
    browser.type("#add [name=name]", "天猫旗舰店" + Keys.ENTER);
    browser.shows("#first-shop", "已完成");

    browser.click("#first-people");
    browser.click("#add [name=role] [value=support]");
    office.addPerson("wang", "王芳");
    browser.click("#add [name=role] [value=packer]");
    browser.click("#add [name=region] [value=wuhan]");
    office.addPerson("li", "李伟");
    browser.shows("[data-login=li]", "武汉仓");
  }

  private void sheUploadsHerCatalogueAndBothWarehousesStock() throws IOException {
    office.goTo("/console/products");
    office.upload(
        "商品资料.csv",
        """
        商家编码,商品名称,条码,重量(g),组合明细
        TEA-01,龙井 250 克,6901234567892,280,
        CUP-02,青瓷茶杯,6920000000005,350,
        GIFT-01,茶礼盒,,,TEA-01*1; CUP-02*1
        """);
    browser.shows("[data-result]", "新增 3");

    for (String region : List.of("EAST", "WUHAN")) {
      browser.signIn(warehouse(region), "/console/stock");
      office.upload("盘点.csv", "商家编码,实盘数量\nTEA-01,50\nCUP-02,20\n");
      browser.shows("[data-result]", "已录入 SKU 2");
    }
    eventually().until(() -> orders().get("/stock/TEA-01").text("/sellable").equals("100"));
  }

  private void sheTypesInWhatSfChargesFromWuhan() throws IOException {
    browser.open(orders(), "/console");
    office.goTo("/console/rates");
    browser.click("#open [value=wuhan]");
    browser.type("#open [name=carrier]", "顺丰" + Keys.ENTER);
    browser.type("#card [name=places]", "其他");
    browser.type("#card [name=firstYuan]", "12");
    browser.type("#card [name=stepYuan]", "2");
    browser.type("#card [name=days]", "2");
    browser.click("#save");
    browser.shows("#notice", "武汉仓");
  }

  private void wangImportsTheMorningsOrders() throws IOException {
    office.signInAs("wang", orders());
    office.chooseOrders("tmall", "上午订单.csv", MORNING);
    browser.shows("#created", "6");
    browser.click("[data-send]");
    browser.shows("[data-result] .badge", "已导入");
  }

  private void wangSettlesAnAddressAndANote() {
    browser.click("[data-result] [href='/console/holds']");
    browser.click(".tabs [href$=AMBIGUOUS_ADDRESS]");
    browser.shows("#hold", "TB-1004");
    browser.shows("#hold", "天猫旗舰店");
    office.clickTheOneThatSays(".candidate", "南京市");
    browser.shows("#notice", "TB-1004");

    browser.click(".tabs [href$=NOTE]");
    browser.shows("#release-NOTE", "老顾客，请附贺卡");
    browser.click("#release-NOTE button");
    browser.lacks("#release-NOTE");
  }

  private void theOwnerSettlesAMistypedSku() throws IOException {
    browser.click("#sign-out");
    browser.shows("h1", "登录");
    browser.signIn(orders(), "/console/holds");
    browser.shows("#hold", "未知 SKU");
    browser.click("#to-catalogue");
    office.clickTheOneThatSays("#unknown-TEA01 button", "TEA-01");

    awaitOrders("status=ACCEPTED&region=east", "TB-1003", "TB-1004");
    awaitOrders("status=ACCEPTED&region=wuhan", "TB-1001", "TB-1002", "TB-1005", "TB-1006");
    office.goTo("/console/overview");
    browser.shows("#wuhan", "武汉仓");
    browser.lacks("#first-steps");
    browser.open(orders(), "/console/orders?q=TB-1001");
    browser.click("tbody a");
    browser.shows(".freight", "12.00");
  }

  private void liClaimsAWaveInWuhanAndPacksTheFirstParcel() throws IOException {
    office.signInAs("li", warehouse("WUHAN"));
    browser.click("#claim button");
    browser.shows("#progress", "已发 0 / 4");
    office.printSlips();
    assertThat(office.slipOf("TB-1005")).contains("武汉仓", WUHAN_ADDRESS, "青瓷茶杯", "请附贺卡");

    browser.click("main [href='/console/scan']");
    browser.shows("#step", "");
    office.scan(office.barcodeOf("TB-1001"), TEA, TEA, "SF1400000000001");
    browser.shows("[data-step=shipped]", "TB-1001");
  }

  private void aRefundArrivesWhileHePacksTheSecond() throws Exception {
    office.scan(office.barcodeOf("TB-1002"), TEA);
    browser.shows(".checklist .packed", "龙井 250 克");

    office.meanwhile(
        () -> {
          office.signInAs("wang", orders());
          office.chooseOrders("tmall", "下午订单.csv", AFTERNOON);
          browser.shows("#cancelled", "1");
          browser.click("[data-send]");
          awaitOrders("status=CANCELLED", "TB-1002");
        });

    office.scan(CUP);
    browser.shows(".stop", "已取消，请勿发货");
    browser.press(Keys.ESCAPE);
    office.scan(office.barcodeOf("TB-1005"), CUP, "SF1400000000005");
    awaitOrders("status=SHIPPED", "TB-1001", "TB-1005");
    assertThat(warehouse("WUHAN").get("/stock/CUP-02").text("/reserved")).isEqualTo("0");
  }

  private void wangTakesTheTrackingNumbersBackToTheMarketplace() throws IOException {
    browser.open(orders(), "/console/shipped");
    browser.type("#next [name=shop]", "tmall");
    browser.click("#next [value=taobao]");
    browser.click("#next button");

    assertThat(office.downloadWorkbook("#live a.primary"))
        .contains("订单编号", "顺丰", "TB-1001", "SF1400000000001", "TB-1005", "SF1400000000005")
        .doesNotContain("TB-1002", "TB-1006");
    office.goTo("/console/reports");
    browser.shows("#by-warehouse tbody", "武汉仓 2");
  }

  private void theOwnerBacksUpAndPressesCtrlC() throws Exception {
    assertThat(fresh.sifang("backup", "--data", home.resolve("四方数据"), home.resolve("周一 备份")))
        .contains("has 6 databases");
    assertThat(browser.errors()).isEmpty();
    sifang.assertLeavesNothingBehindAfter("INT");
  }

  /** Where an engine answers, this goes from PostgreSQL 15 in a process to 17 in a container. */
  private void sheRestoresTheBackupAndOpensWuhansDesk() throws Exception {
    assertThat(fresh.sifang("restore", "--data", home.resolve("恢复"), home.resolve("周一 备份")))
        .contains("Restoring order-service", "Restoring warehouse-north");
    sifangStartsOn("恢复", List.of());
    assertThat(sifang.env())
        .containsEntry("SIFANG_KEY", ownersKey)
        .doesNotContainKey("SIFANG_NORTH_URL");

    office.forgetSessions();
    browser.signIn(warehouse("WUHAN"), "/console/desk");
    browser.shows("#state", "都从备份恢复");
    browser.type("#open [name=reason]", "已与顺丰的揽收记录核对" + Keys.ENTER);
    browser.shows("#state", "发货台已开放");
  }

  private void liShipsAParcelThatStillWaitedUnderItsOldSlip() throws Exception {
    office.signInAs("li", warehouse("WUHAN"));
    office.goTo("/console/scan");
    browser.shows("#step", "");
    office.scan(office.barcodeOf("TB-1006"), TEA, "SF1400000000006");

    awaitOrders("status=SHIPPED", "TB-1001", "TB-1005", "TB-1006");
    office.goTo("/console/stock");
    browser.holds("#stock-TEA-01 [name=onHand]", "47");
    assertThat(fresh.sifang("backup", "--data", home.resolve("恢复"), home.resolve("周二 备份")))
        .contains("has 6 databases");
    sifang.assertLeavesNothingBehindAfter("TERM");
  }

  private void awaitOrders(String filter, String... references) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(orders().get("/orders?" + filter).json().findValuesAsText("reference"))
                    .containsOnly(references));
  }

  private Api orders() throws IOException {
    return sifang.api("SIFANG_URL");
  }

  private Api warehouse(String region) throws IOException {
    return sifang.api("SIFANG_" + region + "_URL");
  }

  @BeforeEach
  void openTheOffice() {
    browser = new Browser();
    office = new Office(browser, home);
  }

  @AfterEach
  void closeIt() {
    try (Browser used = browser;
        RunScript unused = sifang) {
      used.screenshot("merchants-day");
    }
  }
}
