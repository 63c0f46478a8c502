//! OpenID Connect: checking a provider's JWTs, and signing in with an authorization code and PKCE.

mod provider;
mod sign_in;

pub use provider::{Oidc, OidcConfig};
pub use sign_in::{PendingSignIn, ProviderTokens};
