//! The adapter for `apipay:gateway@1.0`: its bindings, and their conversions to and from the domain's types.
//! A later version of the interface gets a module beside this one.

mod bindings;
mod from_guest;
mod guest;
mod imports;
mod to_guest;
mod version;

pub(crate) use self::{
    guest::{CapabilitiesOf, Describe, Export, Guest, Identify, Perform, add_to_linker},
    version::{IMPORTS, VERSION, supports},
};
