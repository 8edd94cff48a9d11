package io.sifang.support.text;

/** The texts of catalogue. */
public interface CatalogueMessages {

  String catalogue();

  String skusAreUnknown(Phrase skus);

  String withSuggestions(Phrase cause, Phrase suggestions);

  String bundlesAreTooLarge(Phrase skus);

  String noSuchProduct(String sku);

  String codeIsTaken(String code, String sku, String other);

  String bundleContainsItself(String sku);

  String bundlesNestTooDeep(String sku, int max);

  String newProductNeedsTitle(String sku);

  String mustBeSkuOfPath();

  String isListedTwice(String sku);

  String productAlsoListedIn(Phrase place);

  String tooManyProducts();

  String otherProductsUnderWay();

  String noProductHeader();

  String weightNeedsUnit(String column);

  String mustBeWeight();

  String mustBeParts(String entry);

  String theCode();

  String addAProduct();

  String productTitle();

  String productBarcodes();

  String productGrams();

  String productAliases();

  String productParts();

  String oneALine();

  String productAliasesHint();

  String productPartsHint();

  String findAProduct();

  String noProductFound();

  String noCatalogueYet();

  String noCatalogueHint();

  String uploadProducts();

  String uploadProductsHint();

  String productsUploaded(int created, int changed, int unchanged);

  String noProductIsSaved();

  String productSaved(String sku);

  String productDeleted(String sku);

  String deleteTheProduct();

  String deleteTheProductHint();

  String productHistory();

  String savedTheProduct(String title);

  String deletedTheProduct();

  String unknownSkus();

  String unknownSkusHint();

  String ordersWaitForSku(int count);

  String itMeans(String sku);

  String itMeansThisSku();

  String addAsAProduct();

  String aliasSaved(String alias, String sku);

  String mustBeKnownSku();

  String settleInTheCatalogue();

  String operatorSettlesSku();

  String operatorAddsProducts();
}
