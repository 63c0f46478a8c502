//! What a plugin says of its result through an import, kept until there is a result to join it to.

use std::collections::HashMap;

use apipay_gateway::{Advice, Failure, MAX_REFERENCE, MAX_WORD, Observation, Progress, Reply};

use crate::{Fault, recording::printable};

/// Enough for every charge of the largest observation, and its progress.
const MAX_ANNOTATIONS: usize = 256;

#[derive(Default)]
pub(crate) struct Annotations {
    made: usize,
    /// By the charge's reference, or under none for the attempt as a whole.
    declines: HashMap<Option<String>, Decline>,
}

struct Decline {
    advice: Option<Advice>,
    network_code: Option<String>,
}

impl Annotations {
    pub(crate) fn decline(
        &mut self,
        charge: Option<String>,
        advice: Option<Advice>,
        network_code: Option<&str>,
    ) -> Result<(), Fault> {
        self.made += 1;
        if self.made > MAX_ANNOTATIONS {
            return Err(Fault::invalid(format_args!("it has more than {MAX_ANNOTATIONS} annotations")));
        }
        // No charge has a longer reference, so it is not worth the memory.
        if charge.as_ref().is_none_or(|reference| reference.len() <= MAX_REFERENCE) {
            let network_code = network_code.map(|code| printable(code, MAX_WORD));
            self.declines.insert(charge, Decline { advice, network_code });
        }
        Ok(())
    }

    pub(crate) fn join_to(&self, reply: &mut Reply) {
        let observations: Vec<&mut Observation> = match reply {
            _ if self.declines.is_empty() => return,
            Reply::Observation(observation) => vec![observation],
            Reply::Notices(notices) => notices.iter_mut().filter_map(|notice| notice.observation.as_mut()).collect(),
            _ => return,
        };
        // Among several it cannot be told which is meant, and the wrong one could be charged again elsewhere.
        let of_attempt = self.declines.get(&None).filter(|_| observations.len() == 1);
        for Observation { progress, charges, .. } in observations {
            let mut alike = Vec::new();
            for charge in charges {
                let decline = self.declines.get(&Some(charge.reference.clone()));
                let (Some(decline), Some(failure)) = (decline, &mut charge.failure) else { continue };
                if matches!(progress, Progress::Failed(same) if same == failure) {
                    alike.push(decline);
                }
                decline.add_to(failure);
            }
            let strictest = alike.into_iter().min_by_key(|decline| decline.advice.unwrap_or(Advice::Later));
            if let (Progress::Failed(failure), Some(decline)) = (progress, of_attempt.or(strictest)) {
                decline.add_to(failure);
            }
        }
    }
}

impl Decline {
    fn add_to(&self, failure: &mut Failure) {
        (failure.advice, failure.network_code) = (self.advice, self.network_code.clone());
    }
}
