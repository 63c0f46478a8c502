// A real OpenID provider on loopback. Its one argument is a JSON file: { port, issuer, clients, jwks }.
// There are no passwords: a login is a role and a tenant's id, such as "TENANT_ADMIN ten_…".
// With "no-refresh" in it, it gets no refresh token; with "no-userinfo", that endpoint does not tell its role.
// POST /accounts?login=…&role=… changes a role, or without one removes the account. POST /outage?on=true breaks /token.

import { readFileSync } from "node:fs";
import Provider from "oidc-provider";

const { port, issuer, clients, jwks } = JSON.parse(readFileSync(process.argv[2], "utf8"));

// The library's own login page loads a font from another host.
const LOGIN = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
<form><label>Login <input name="login"></label><button>Sign in</button><button name="cancel">Cancel</button></form>`;

const changedRoles = new Map();
let outage = false;

function findAccount(_context, login) {
  const [firstRole, tenant] = login.split(" ");
  const role = changedRoles.has(login) ? changedRoles.get(login) : firstRole;
  if (!role) return undefined;
  const claims = { sub: login, email: "ops@shop.example", realm_access: { roles: ["default", role] }, tenant_id: tenant };
  return { accountId: login, claims: (use) => (use === "userinfo" && login.includes("no-userinfo") ? { sub: login } : claims) };
}

const provider = new Provider(issuer, {
  clients,
  jwks,
  findAccount,
  claims: { openid: ["sub", "realm_access", "tenant_id"], email: ["email"], profile: ["name"] },
  conformIdTokenClaims: false,
  cookies: { keys: ["for tests"] },
  features: { devInteractions: { enabled: false } },
  issueRefreshToken: (_context, _client, code) => !code.accountId.includes("no-refresh"),
  rotateRefreshToken: true,
  pkce: { required: () => true },
  renderError: (context, error) => void (context.body = error),
});

async function outcomeOf({ login, cancel }, params) {
  if (cancel !== undefined) return { error: "access_denied", error_description: "<b>Not today</b>" };
  const grant = new provider.Grant({ accountId: login, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  return { login: { accountId: login }, consent: { grantId: await grant.save() } };
}

provider.use(async (context, next) => {
  if (!context.path.startsWith("/interaction/")) return next();
  if (!context.querystring) return void (context.body = LOGIN);
  const { params } = await provider.interactionDetails(context.req, context.res);
  context.redirect(await provider.interactionResult(context.req, context.res, await outcomeOf(context.query, params)));
});

provider.use(async (context, next) => {
  if (context.path === "/accounts") changedRoles.set(context.query.login, context.query.role);
  else if (context.path === "/outage") outage = context.query.on === "true";
  else if (context.path === "/token" && outage) return void (context.status = 503);
  else return next();
  context.status = 204;
});

provider.listen(port, "127.0.0.1", () => console.log("listening"));
