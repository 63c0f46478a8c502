use crate::TenantId;

/// Whose data a request may see. Test and live data never mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Scope {
    pub tenant_id: TenantId,
    pub livemode: bool,
}

impl Scope {
    pub fn new(tenant_id: impl Into<TenantId>, livemode: bool) -> Self {
        Self { tenant_id: tenant_id.into(), livemode }
    }
}
