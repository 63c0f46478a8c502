//! Tests a plugin natively: a [`FakeHost`] answers its imports, and the functions here make its inputs.

mod fixtures;
pub(crate) mod imports;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::marker::PhantomData;

pub use fixtures::{NOW, inscription, operation, params, payment, remember, webhook};

use crate::context::{Address, CardUse, ChosenMethod, Item};
use crate::http::{HttpError, Response};
use crate::log::Level;
use crate::{Account, Gateway, Manifest, Params, ParamsExt, Timestamp, inputs};

thread_local! {
    static WORLD: RefCell<Option<World>> = const { RefCell::new(None) };
}

/// All that lies outside the plugin.
struct World {
    manifest: Manifest,
    now: Timestamp,
    context: Context,
    secrets: BTreeMap<String, String>,
    answers: VecDeque<Result<Response, HttpError>>,
    requests: Vec<SentRequest>,
    cache: BTreeMap<String, (Vec<u8>, Timestamp)>,
    logs: Vec<(Level, String)>,
    random_bytes_given: u32,
}

/// What each function of [`context`](crate::context) answers.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Context {
    pub method: Option<ChosenMethod>,
    pub saved_card_use: Option<CardUse>,
    pub locale: Option<String>,
    pub statement_descriptor: Option<String>,
    pub items: Vec<Item>,
    pub shipping: Option<Address>,
    pub buyer_ip: Option<String>,
    pub webhook_suffix: Option<String>,
}

fn world<T>(action: impl FnOnce(&mut World) -> T) -> T {
    WORLD.with_borrow_mut(|world| action(world.as_mut().expect("start the test with `FakeHost::of::<YourGateway>()`")))
}

/// The host of this thread. Like the real one, it holds the plugin to its manifest's origins and secret uses.
pub struct FakeHost(PhantomData<*const ()>);

impl FakeHost {
    /// A fresh host, with its clock at [`NOW`].
    pub fn of<G: Gateway>() -> Self {
        WORLD.set(Some(World {
            manifest: G::describe(),
            now: NOW,
            context: Context::default(),
            secrets: BTreeMap::new(),
            answers: VecDeque::new(),
            requests: Vec::new(),
            cache: BTreeMap::new(),
            logs: Vec::new(),
            random_bytes_given: 0,
        }));
        Self(PhantomData)
    }

    /// A test account with these settings, secret or not, and the manifest's defaults.
    pub fn account(&self, settings: &[(&str, &str)]) -> Account {
        let given = params(settings);
        world(|world| {
            let mut plain = Params::new();
            world.secrets.clear();
            for setting in &world.manifest.settings {
                let Some(value) = given.value(&setting.name).or(setting.default_value.as_deref()) else { continue };
                if setting.secret_uses.is_empty() {
                    plain.push((setting.name.clone(), value.to_owned()));
                } else {
                    world.secrets.insert(setting.name.clone(), value.to_owned());
                }
            }
            Account {
                id: "gwc_test".to_owned(),
                livemode: false,
                settings: plain,
                secrets: world.secrets.keys().cloned().collect(),
                webhook_url: format!("https://hub.example/v1/gateways/{}/webhooks/gwc_test", world.manifest.id),
            }
        })
    }

    /// Queues the answer to the next request. The body may be text or a `json!` value.
    pub fn answer(&self, status: u16, body: impl ToString) -> &Self {
        self.answer_with(Ok(Response { status, headers: Vec::new(), body: body.to_string().into_bytes() }))
    }

    /// Queues an answer with headers, or a failure of the network.
    pub fn answer_with(&self, answer: Result<Response, HttpError>) -> &Self {
        world(|world| world.answers.push_back(answer));
        self
    }

    /// The requests so far, with their secrets filled in.
    pub fn requests(&self) -> Vec<SentRequest> {
        world(|world| world.requests.clone())
    }

    /// The lines logged so far.
    pub fn logs(&self) -> Vec<(Level, String)> {
        world(|world| world.logs.clone())
    }

    /// Chooses a method for the calls that follow. Give its fields in the forms that the host would.
    pub fn choose(&self, method: &str, fields: &[(&str, &str)]) -> &Self {
        self.context(|context| context.method = Some(ChosenMethod { id: method.to_owned(), fields: params(fields) }))
    }

    /// Changes what the calls that follow are told.
    pub fn context(&self, change: impl FnOnce(&mut Context)) -> &Self {
        world(|world| change(&mut world.context));
        self
    }

    /// Moves the clock.
    pub fn set_now(&self, now: Timestamp) {
        world(|world| world.now = now);
    }
}

/// A request as the gateway would receive it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentRequest {
    /// The method.
    pub method: String,
    /// The whole URL.
    pub url: String,
    /// The headers.
    pub headers: Params,
    /// The body.
    pub body: String,
    /// The value of the setting whose certificate was offered.
    pub client_certificate: Option<String>,
}

impl SentRequest {
    /// A header, in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        inputs::header(&self.headers, name)
    }

    /// The body, which must be JSON.
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).expect("the request's body is not JSON")
    }

    /// The body, which must be a form.
    pub fn form(&self) -> Params {
        serde_urlencoded::from_str(&self.body).expect("the request's body is not a form")
    }
}
