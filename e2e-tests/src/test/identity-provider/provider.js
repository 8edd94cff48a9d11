// node provider.js PORT SECRET REDIRECT_URI...
// Whoever signs in types a login and the groups that the ID token is to name.
// DELETE /people/LOGIN removes a person, PUT replaces their groups, and GET counts their refreshes.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [port, secret, ...redirectUris] = process.argv.slice(2);
const GRANTS = ["authorization_code", "refresh_token"];
const groupsByLogin = new Map();
const refreshed = [];

// "localhost" is another site than the services' 127.0.0.1, so cookies behave as in production.
const provider = new Provider(`http://localhost:${port}`, {
  clients: [{ client_id: "sifang", client_secret: secret, redirect_uris: redirectUris, grant_types: GRANTS }],
  issueRefreshToken: () => true,
  rotateRefreshToken: true,
  claims: { profile: ["preferred_username", "groups"], email: ["email"] },
  conformIdTokenClaims: false,
  // Its own pages would load a font from the internet.
  features: { devInteractions: { enabled: false } },
  renderError: (context, out) => (context.body = JSON.stringify(out)),
  findAccount(context, login, token) {
    if (!groupsByLogin.has(login)) return undefined;
    if (token?.kind === "RefreshToken") refreshed.push(login);
    return {
      accountId: login,
      claims: () => ({ sub: login, preferred_username: login, groups: groupsByLogin.get(login) }),
    };
  },
});

const FORM = `<!doctype html><form method="post" id="provider">
<input name="account"><input name="groups"><button id="allow">Allow</button>
<button id="deny" name="deny" value="true">Deny</button></form>`;

async function interact(request, response) {
  if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(FORM);
  const form = new URLSearchParams(await text(request));
  if (form.has("deny")) return provider.interactionFinished(request, response, { error: "access_denied" });
  const accountId = form.get("account");
  groupsByLogin.set(accountId, form.get("groups").split(" ").filter(Boolean));
  const grant = new provider.Grant({ accountId, clientId: "sifang" });
  grant.addOIDCScope("openid profile email");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

async function administer(request, response) {
  const login = request.url.slice("/people/".length);
  if (request.method === "GET") return response.end(`${refreshed.filter((one) => one === login).length}`);
  if (request.method === "DELETE") groupsByLogin.delete(login);
  else groupsByLogin.set(login, JSON.parse(await text(request)));
  response.writeHead(204).end();
}

const endpoints = provider.callback();
const own = { interaction: interact, people: administer };
createServer((request, response) => (own[request.url.split("/")[1]] ?? endpoints)(request, response)).listen(port, "127.0.0.1");
