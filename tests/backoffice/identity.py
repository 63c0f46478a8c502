"""The identity provider: provider.js, and the key that it signs with."""

import base64
import hashlib
import json
import secrets
import time
from pathlib import Path

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

from harness import Api, Process, expect, free_port

CLIENT = {"client_id": "backoffice", "client_secret": "client-secret-4be1"}


def new_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class IdentityProvider(Process):
    """On `localhost`, which to a browser is another site than the hub's 127.0.0.1."""

    def __init__(self, folder, admin_port):
        self.port, self.config = free_port(), folder / "provider.json"
        self.issuer = f"http://localhost:{self.port}"
        self.redirect_uri = f"http://127.0.0.1:{admin_port}/oidc/callback"
        super().__init__(["node", Path(__file__).with_name("provider.js"), self.config], folder / "provider.log")

    def start(self):
        """With a new signing key each time."""
        self.key, self.key_id = new_key(), secrets.token_hex(4)
        key = jwt.algorithms.RSAAlgorithm.to_jwk(self.key, as_dict=True) | {"kid": self.key_id}
        del key["key_ops"]
        client = CLIENT | {"redirect_uris": [self.redirect_uri], "token_endpoint_auth_method": "client_secret_post"}
        client["grant_types"] = ["authorization_code", "refresh_token"]
        config = {"port": self.port, "issuer": self.issuer, "clients": [client], "jwks": {"keys": [key]}}
        self.config.write_text(json.dumps(config))
        self.log_path.write_text("")
        return super().start()

    def is_ready(self):
        return "listening" in self.logs()

    def hub_settings(self):
        own = {"issuer": self.issuer, "role_claim": "realm_access.roles"}
        return {f"oidc_{name}": value for name, value in (CLIENT | own).items()}

    def log_in(self, authorization_url, login):
        """The address at the hub to which the provider sends a browser back."""
        with Api(self.issuer) as browser:
            form = browser.get(authorization_url).headers["location"]
            resume = browser.get(form, params={"login": login}).headers["location"]
            return browser.get(resume).headers["location"]

    def control(self, path, **params):
        with Api(self.issuer) as client:
            expect(client.post(path, params=params), 204)

    def token_for(self, login):
        """An ID token that the provider itself issued."""
        verifier = secrets.token_urlsafe(48)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        asked = {"client_id": CLIENT["client_id"], "redirect_uri": self.redirect_uri, "scope": "openid email"}
        asked |= {"response_type": "code", "code_challenge": challenge, "code_challenge_method": "S256"}
        with Api(self.issuer) as client:
            back = self.log_in(client.build_request("GET", "/auth", params=asked).url, login)
            grant = {"grant_type": "authorization_code", "code": httpx.URL(back).params["code"]}
            form = CLIENT | grant | {"redirect_uri": self.redirect_uri, "code_verifier": verifier}
            return expect(client.post("/token", data=form))["id_token"]

    def sign(self, key=..., algorithm="RS256", **changes):
        """A platform admin's token with these claims changed, or with None left out."""
        claims = {"iss": self.issuer, "aud": CLIENT["client_id"], "sub": "someone", "exp": int(time.time()) + 3600}
        claims |= {"realm_access": {"roles": ["PLATFORM_ADMIN"]}} | changes
        claims = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(claims, self.key if key is ... else key, algorithm, {"kid": self.key_id})
