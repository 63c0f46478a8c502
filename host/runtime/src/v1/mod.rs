//! `apipay:gateway@1`: its bindings, and their conversions to and from the domain's types. They are generated from
//! the latest minor version, to which wasmtime links the guests of earlier ones.

mod abilities;
mod bindings;
mod from_guest;
mod guest;
mod imports;
mod to_guest;
mod version;

pub(crate) use self::{
    abilities::Interface,
    guest::{CapabilitiesOf, Describe, Export, Guest, Identify, Perform, add_to_linker},
    version::{IMPORTS, VERSIONS, supports},
};
