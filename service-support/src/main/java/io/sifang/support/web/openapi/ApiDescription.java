package io.sifang.support.web.openapi;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.jboss.jandex.IndexView;

/** Completes the document that Quarkus derives from the resources, while the service is built. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ApiDescription implements OASFilter {
  private final IndexView classes;

  public ApiDescription(IndexView classes) {
    this.classes = classes;
  }

  @Override
  public void filterOpenAPI(OpenAPI api) {
    api.setServers(List.of(OASFactory.createServer().url("/")));
    api.getPaths()
        .getPathItems()
        .values()
        .forEach(path -> path.getOperations().forEach(ErrorResponses::addTo));
    List<Operation> calls =
        api.getPaths().getPathItems().values().stream()
            .flatMap(path -> path.getOperations().values().stream())
            .toList();
    ErrorResponses.declareIn(api.getComponents(), calls);
    api.getPaths()
        .getPathItems()
        .forEach(
            (path, item) ->
                item.getOperations()
                    .values()
                    .forEach(call -> CommonParameters.describe(path, call)));
    calls.forEach(ApiDescription::shareBody);
    new Nullness(classes).markIn(api.getComponents().getSchemas());
    Examples.addTo(api.getComponents().getSchemas());
  }

  /**
   * The return type is put on the 200 alone, though it is the body of the call's 201 or 202 too.
   */
  private static void shareBody(Operation call) {
    Map<String, APIResponse> responses = call.getResponses().getAPIResponses();
    APIResponse ok = responses.get("200");
    responses.forEach(
        (status, response) -> {
          if (ok != null && status.startsWith("2") && response.getContent() == null) {
            response.setContent(ok.getContent());
          }
        });
  }
}
