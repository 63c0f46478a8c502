//! The rules that need a simulator. What the plugin reports is judged against its books.
//!
//! It is reached only through the controls in `docs/gateways/simulators.md`, so it can be written in any language.

mod books;
mod controls;
mod forgeries;
mod inbox;
mod losses;
mod merchant;
mod odd_money;
mod order;
mod plain;
mod repeats;
mod stage;
mod steps;
mod wire;

use anyhow::{Context, Result, ensure};
use futures_util::future::join_all;
use url::Url;

use super::recording::Texts;
use super::report::{Rule, Stop};
use super::trial::Bench;
pub use controls::loopback_url;
use controls::{Profile, Simulator, Way};
use merchant::{Place, Venue};
use stage::{RULES, Stage};

pub struct Suite<'a> {
    venue: Venue<'a>,
    /// These show which ways there are. Each case then opens an account of its own.
    sample: Profile,
    others: Vec<Profile>,
}

impl<'a> Suite<'a> {
    pub async fn connect(bench: Bench<'a>, url: &Url) -> Result<Self> {
        let simulator = Simulator::at(url)?;
        let sample = simulator.open_account().await.with_context(|| format!("cannot open an account at {url}"))?;
        simulator.endpoint_of(&sample)?;
        let others = simulator.open_other_accounts().await?;
        ensure!(!sample.ways.is_empty(), "the simulator's new account lists no `ways` to pay");
        let manifest = bench.plugin.manifest();
        for name in sample.settings.keys() {
            let declared = manifest.settings.iter().any(|setting| setting.name == *name);
            ensure!(declared, "{} has no setting `{name}`; is this its simulator?", manifest.id);
        }
        Ok(Self { venue: Venue::new(bench, simulator).await?, sample, others })
    }

    pub fn settings(&self) -> &Texts {
        &self.sample.settings
    }

    pub async fn run(&self) -> Vec<Rule> {
        let ways = self.ways().map(async |(place, account, way)| {
            let name = match place.other_account {
                None => way.to_string(),
                Some(_) => format!("{way} at {}", account.gateway_id),
            };
            let mut stage = Stage::new(&self.venue, place, name);
            plain::check(&mut stage).await;
            losses::check(&mut stage).await;
            repeats::check(&mut stage).await;
            odd_money::check(&mut stage).await;
            forgeries::check(&mut stage).await;
            stage.played
        });
        let played = join_all(ways).await;

        let mut rules = Vec::from(RULES.map(|name| Rule::new(name, "no call of this kind sends a write")));
        for case in played.into_iter().flatten() {
            if let Some(place) = RULES.iter().position(|name| *name == case.rule) {
                rules[place].conclude(case.name, case.outcome, case.calls);
            }
        }
        for method in self.untried_methods().await {
            rules[0].conclude(method, Err(Stop::not_applicable("the simulator lists no way with it")), Vec::new());
        }
        rules
    }

    fn ways(&self) -> impl Iterator<Item = (Place, &Profile, &Way)> {
        let others = self.others.iter().enumerate().map(|(place, account)| (Some(place), account));
        [(None, &self.sample)].into_iter().chain(others).flat_map(|(other_account, account)| {
            account.ways.iter().enumerate().map(move |(way, listed)| (Place { other_account, way }, account, listed))
        })
    }

    async fn untried_methods(&self) -> Vec<String> {
        let Bench { runtime, plugin } = self.venue.bench;
        let (account, _) = self.venue.bench.account(&self.sample.settings);
        let Ok(Ok(capabilities)) = runtime.capabilities(plugin, &account).await else { return Vec::new() };
        let ids = capabilities.methods.into_iter().map(|method| method.id);
        ids.filter(|id| self.ways().all(|(_, _, way)| way.method_id() != Some(id))).collect()
    }
}
