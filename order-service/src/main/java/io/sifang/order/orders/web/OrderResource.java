package io.sifang.order.orders.web;

import io.sifang.order.orders.Order;
import io.sifang.order.orders.OrderEvent;
import io.sifang.order.orders.OrderFilter;
import io.sifang.order.orders.OrderView;
import io.sifang.order.orders.persistence.History;
import io.sifang.order.orders.persistence.Orders;
import io.sifang.order.shops.Shops;
import io.sifang.support.security.Caller;
import io.sifang.support.security.Roles;
import io.sifang.support.web.input.Versions;
import io.sifang.support.web.paging.Page;
import io.sifang.support.web.paging.PageQuery;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.SecurityContext;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

/** Reads orders. */
@Path("/orders")
@Tag(name = "Orders")
@RolesAllowed({Roles.SHOP, Roles.OPERATOR})
@Transactional
public class OrderResource {
  private final Orders orders;
  private final OrderLookup lookup;
  private final History history;
  private final Shops shops;

  OrderResource(Orders orders, OrderLookup lookup, History history, Shops shops) {
    this.shops = shops;
    this.orders = orders;
    this.lookup = lookup;
    this.history = history;
  }

  @GET
  @Operation(operationId = "listOrders", summary = "List orders, newest first")
  public Page<OrderView> list(
      SecurityContext security, @Valid @BeanParam OrderQuery query, @BeanParam PageQuery page) {
    OrderFilter filter = query.filterFor(Caller.of(security), shops);
    return orders.page(filter, page.byId()).map(OrderView::of);
  }

  @GET
  @Path("/{id}")
  @Operation(operationId = "getOrder", summary = "Read an order")
  public RestResponse<OrderView> get(SecurityContext security, @RestPath UUID id) {
    OrderView order = OrderView.of(lookup.get(Caller.of(security), id));
    return Versions.tagged(order, order.version());
  }

  @GET
  @Path("/{id}/history")
  @Operation(operationId = "getHistory", summary = "Each step of an order: when, who and why")
  public Page<OrderEvent> history(
      SecurityContext security, @RestPath UUID id, @BeanParam PageQuery page) {
    Order order = lookup.get(Caller.of(security), id);
    return page.slice(history.of(order.id())).map(step -> step.showing(order.revisions()));
  }
}
