package io.sifang.order.routing.zones.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.sifang.model.Region;
import io.sifang.order.routing.Zone;
import io.sifang.order.routing.planning.Planner;
import io.sifang.order.routing.zones.DivisionNames;
import io.sifang.order.routing.zones.ZoneBook;
import io.sifang.order.routing.zones.ZoneMap;
import io.sifang.order.routing.zones.ZoneProposal;
import io.sifang.order.routing.zones.ZoneSet;
import io.sifang.order.routing.zones.simulation.Simulation;
import io.sifang.order.routing.zones.simulation.Simulator;
import io.sifang.order.warehouses.Warehouse;
import io.sifang.order.warehouses.WarehouseSet;
import io.sifang.order.warehouses.Warehouses;
import io.sifang.support.json.Json;
import io.sifang.support.security.Roles;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.console.EditConflict;
import io.sifang.support.web.console.Forms;
import io.sifang.support.web.console.InNavigation;
import io.sifang.support.web.console.InNavigation.Group;
import io.sifang.support.web.console.PageRequest;
import io.sifang.support.web.console.Pages;
import io.sifang.support.web.http.NoDeadline;
import io.sifang.support.web.input.StrictJson;
import io.sifang.support.web.problems.Problems;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** Edits the zones. Saving is offered only after a simulation of the draft. */
@Path("/console")
@RolesAllowed(Roles.OPERATOR)
@Produces(MediaType.TEXT_HTML)
public class ZonesPage {
  private static final int MAX_CHANGES_IN_NOTICE = 3;

  private final Pages pages;
  private final PageRequest request;
  private final ZoneBook book;
  private final ZoneEditor editor;
  private final Simulator simulator;
  private final DivisionNames names;
  private final Warehouses warehouses;
  private final StrictJson json;
  private final Json writer;
  private final ZoneProposal byDistance;

  @CheckedTemplate(basePath = "console")
  static class Templates {
    static native TemplateInstance zones(
        ZoneMap map, DivisionNames names, List<Warehouse> candidates);

    static native TemplateInstance proposal(String draft);

    static native TemplateInstance simulation(
        Simulation simulation, ZoneEditor.Proposal proposal, String draft, int version);
  }

  ZonesPage(
      Pages pages,
      PageRequest request,
      ZoneBook book,
      ZoneEditor editor,
      Simulator simulator,
      DivisionNames names,
      Warehouses warehouses,
      StrictJson json,
      Json writer,
      ZoneProposal byDistance) {
    this.pages = pages;
    this.request = request;
    this.book = book;
    this.editor = editor;
    this.simulator = simulator;
    this.names = names;
    this.warehouses = warehouses;
    this.json = json;
    this.writer = writer;
    this.byDistance = byDistance;
  }

  @GET
  @Path("/zones")
  @InNavigation(group = Group.PLANNING, position = 30, text = "zones")
  public TemplateInstance show() {
    ZoneSet current = book.current();
    WarehouseSet all = warehouses.refresh();
    return Templates.zones(
        new ZoneMap(current, List.copyOf(all.regions())), names, all.takingOrders());
  }

  /** Gives the page a draft, which it then simulates as it does any other. */
  @POST
  @Path("/zones/proposal")
  public TemplateInstance propose(@RestForm List<String> among) {
    Set<Region> leftOut =
        warehouses.takingOrders().stream()
            .map(Warehouse::region)
            .filter(region -> !among.contains(region.name()))
            .collect(Collectors.toSet());
    ZoneSet current = book.current();
    List<Zone> zones =
        byDistance
            .replacing(current.zones(), leftOut)
            .orElseThrow(() -> Problems.invalid("/among", m -> m.noWarehouseIsLeft()));
    return Templates.proposal(writer.write(ZoneDraft.of(current.version(), zones, names)));
  }

  @POST
  @Path("/zones/simulate")
  @NoDeadline
  public TemplateInstance simulate(
      @RestForm @Nullable String draft,
      @RestForm("orders") @DefaultValue("2000") @Range(min = 1, max = Planner.DEFAULT_ORDERS)
          int orders) {
    ZoneDraft typed = read(draft);
    ZoneEditor.Proposal proposal = editor.propose(typed);
    return Templates.simulation(
        simulator.run(proposal.zones(), orders), proposal, Forms.text(draft), typed.base());
  }

  /**
   * The version is the draft's base at first, and a later one once a conflict has been accepted.
   */
  @POST
  @Path("/zones")
  public Response save(@RestForm @Nullable String draft, @RestForm("version") int version) {
    ZoneEditor.Outcome outcome = editor.save(read(draft), version, pages.caller().getName());
    if (outcome instanceof ZoneEditor.Outcome.Conflict conflict) {
      throw new EditConflict(
          conflict.currentVersion(), conflict.edits().stream().map(this::changeOf).toList());
    }
    List<Phrase> changes = ((ZoneEditor.Outcome.Saved) outcome).changes();
    if (changes.isEmpty()) {
      return pages.done("/console/zones", m -> m.zonesUnchanged());
    }
    Phrase saved =
        changes.size() <= MAX_CHANGES_IN_NOTICE
            ? Phrase.clauses(changes)
            : Phrase.of(m -> m.rulesChanged(changes.size()));
    return pages.done("/console/zones", m -> m.zonesSaved(saved));
  }

  private EditConflict.Change changeOf(ZoneEditor.Edit edit) {
    return new EditConflict.Change(edit.by(), edit.at(), request.language().sentence(edit.what()));
  }

  private ZoneDraft read(@Nullable String draft) {
    return (ZoneDraft) json.read(Forms.text(draft).getBytes(UTF_8), ZoneDraft.class);
  }
}
