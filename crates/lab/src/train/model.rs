//! The engine's network in floating point, with what Adam needs to improve it.

use std::{cmp::Ordering, sync::LazyLock};

use halma_core::Hole;
use halma_engine::lab::{self, File, KINDS, Net, Random, Shape, TURN, UNITS};
use serde::{Deserialize, Serialize};

use super::{games::Sample, loss::Loss};

/// What 1.0 is stored as, in the input and in the output weights.
const INPUT_SCALE: f32 = 128.0;
const OUTPUT_SCALE: f32 = TURN as f32;
const CEILING: f32 = 255.0 / INPUT_SCALE;
/// How much faster than the network the table learns.
const HEAD_HASTE: f32 = 3.0;
/// The weight decay, for each unit of the step size.
const DECAY: f32 = 0.02;
/// The rows that the table and its offsets take up, before the banks.
const HEAD_ROWS: usize = (Hole::COUNT + 6).div_ceil(UNITS);

type Row = [f32; UNITS];

/// By colour, mirroring and hole: the hole's place in that frame.
static PLACES: LazyLock<[[Vec<usize>; 2]; 6]> = LazyLock::new(|| {
    std::array::from_fn(|colour| {
        let turned = Hole::all().map(|hole| hole.turned(6 - colour));
        [
            turned.clone().map(Hole::index).collect(),
            turned.map(|hole| hole.mirrored().index()).collect(),
        ]
    })
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "Shape")]
struct ShapeFields {
    planes: [u8; KINDS],
    waits: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Model {
    #[serde(with = "ShapeFields")]
    shape: Shape,
    weights: Vec<Row>,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

/// One bank's forward pass over one sample, kept for the backward pass.
struct Look {
    player: usize,
    /// The rows that were added up, the biases first.
    inputs: [u16; 61],
    outputs: usize,
    units: Row,
}

impl Model {
    /// The plain table of distances, and a network that hardly corrects it yet.
    pub fn new(shape: Shape, banks: usize, random: &mut Random) -> Model {
        let zeros = vec![[0.0; UNITS]; HEAD_ROWS + banks * shape.bank_rows()];
        let mut weights = zeros.clone();
        for (row, weights) in weights[HEAD_ROWS..].iter_mut().enumerate() {
            let (centre, spread) = match (row % shape.bank_rows()).cmp(&shape.bias_row()) {
                Ordering::Less => (0.0, 0.05),
                Ordering::Equal => (0.4, 0.1),
                Ordering::Greater => (0.0, 0.0),
            };
            weights.fill_with(|| centre + spread * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        let mut model = Model {
            shape,
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
        };
        model.adopt_head(lab::head(&Net::plain()));
        model
    }

    /// Takes over the weights of a file, for as many banks as both have. Planes and waits that the file does not tell
    /// apart start alike.
    pub fn adopt(&mut self, file: &File) {
        self.adopt_head(&file.head);
        let (shape, theirs) = (self.shape, file.shape);
        let banks = (HEAD_ROWS..self.weights.len()).step_by(shape.bank_rows());
        for (bank, stored) in banks.zip(file.rows.chunks(theirs.bank_rows())) {
            for row in 0..shape.bank_rows() {
                let their_plane = || usize::from(theirs.planes[shape.kind_in(row / Hole::COUNT)]);
                let source = match row.checked_sub(shape.bias_row()) {
                    None => their_plane() * Hole::COUNT + row % Hole::COUNT,
                    Some(after) => theirs.bias_row() + after.min(theirs.waits.into()),
                };
                let scale = self.scale(bank + row);
                self.weights[bank + row] = stored[source].map(|byte| f32::from(byte as i8) / scale);
            }
        }
    }

    fn adopt_head(&mut self, head: &[i16]) {
        for (index, weight) in self.weights[..HEAD_ROWS]
            .as_flattened_mut()
            .iter_mut()
            .enumerate()
        {
            *weight = f32::from(head[index.min(head.len() - 1)]) / TURN as f32;
        }
    }

    /// What 1.0 is stored as in a row of a bank.
    fn scale(&self, row: usize) -> f32 {
        if (row - HEAD_ROWS) % self.shape.bank_rows() > self.shape.bias_row() {
            OUTPUT_SCALE
        } else {
            INPUT_SCALE
        }
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.shape.planes[..], &[self.shape.waits]].concat();
        let head = &self.weights.as_flattened()[..Hole::COUNT + usize::from(self.shape.waits)];
        bytes.extend(
            head.iter()
                .flat_map(|weight| ((weight * TURN as f32).round() as i16).to_le_bytes()),
        );
        for row in HEAD_ROWS..self.weights.len() {
            let scale = self.scale(row);
            bytes.extend(self.weights[row].map(|weight| (weight * scale).round() as i8 as u8));
        }
        bytes
    }

    /// Takes one step towards a batch. Returns the sum of the errors in the movers' leads, in turns.
    pub fn learn<'a>(
        &mut self,
        batch: impl Iterator<Item = &'a Sample>,
        loss: Loss,
        rate: f32,
    ) -> f32 {
        let mut looks = Vec::new();
        let error = batch
            .map(|sample| self.add_gradient(sample, loss, &mut looks))
            .sum();
        let decay = 1.0 - rate * DECAY;
        for row in 0..self.weights.len() {
            let (limit, decay, rate) = if row < HEAD_ROWS {
                (100.0, 1.0, rate * HEAD_HASTE)
            } else {
                (127.0 / self.scale(row), decay, rate)
            };
            let gradient = std::mem::replace(&mut self.gradient[row], [0.0; UNITS]);
            if gradient == [0.0; UNITS] {
                continue;
            }
            let (weights, momentum, variance) = (
                &mut self.weights[row],
                &mut self.momentum[row],
                &mut self.variance[row],
            );
            for unit in 0..UNITS {
                // The tiny terms keep both averages away from the subnormal numbers, which are slow.
                momentum[unit] = 0.9 * momentum[unit] + 0.1 * gradient[unit] + 1e-12;
                variance[unit] =
                    0.995 * variance[unit] + 0.005 * gradient[unit] * gradient[unit] + 1e-12;
                let step = rate * momentum[unit] / (variance[unit].sqrt() + 0.001);
                weights[unit] = (decay * weights[unit] - step).clamp(-limit, limit);
            }
        }
        error
    }

    /// By player: the turns to their finish from the start of the round. Leaves in `looks` how that came about.
    fn estimates(&self, sample: &Sample, looks: &mut Vec<Look>) -> [f32; 6] {
        let mut estimates = std::array::from_fn(|player| f32::from(player < sample.mover));
        each_table_entry(self.shape, sample, |player, entry, share| {
            estimates[player] += share * self.weights.as_flattened()[entry];
        });
        self.look(sample, looks);
        for look in looks.iter() {
            let terms: Row = std::array::from_fn(|u| {
                look.units[u] * look.units[u] * self.weights[look.outputs][u]
            });
            let fours = terms
                .as_chunks::<4>()
                .0
                .iter()
                .map(|t| (t[0] + t[1]) + (t[2] + t[3]));
            estimates[look.player] += fours.sum::<f32>();
        }
        estimates
    }

    fn add_gradient(&mut self, sample: &Sample, loss: Loss, looks: &mut Vec<Look>) -> f32 {
        let (players, estimates) = (sample.players, self.estimates(sample, looks));
        let slopes = loss.slopes(sample, &estimates);
        each_table_entry(self.shape, sample, |player, entry, share| {
            self.gradient.as_flattened_mut()[entry] += share * slopes[player];
        });
        for Look {
            player,
            inputs,
            outputs,
            units,
        } in looks.iter()
        {
            let (slope, weights) = (slopes[*player], self.weights[*outputs]);
            add(
                &mut self.gradient[*outputs],
                &units.map(|unit| slope * unit * unit),
            );
            let back = std::array::from_fn(|u| {
                if units[u] < CEILING {
                    2.0 * slope * weights[u] * units[u]
                } else {
                    0.0
                }
            });
            inputs[..=sample.pieces.len()]
                .iter()
                .for_each(|&row| add(&mut self.gradient[usize::from(row)], &back));
        }
        let error = |player: usize| estimates[player] - sample.turns[player];
        (error(sample.mover) - (0..players).map(error).sum::<f32>() / players as f32).abs()
            * players as f32
            / (players - 1) as f32
    }

    fn look(&self, sample: &Sample, looks: &mut Vec<Look>) {
        looks.clear();
        let (shape, bias_row) = (self.shape, self.shape.bias_row());
        for (colour, owner) in sample.owners.into_iter().enumerate() {
            let kinds = sample.kinds[colour].map(usize::from);
            let Some(player) = owner.map(usize::from).filter(|_| shape.looks_from(kinds)) else {
                continue;
            };
            let planes = [
                kinds.map(|kind| shape.planes[kind].into()),
                kinds.map(|kind| shape.mirrored_plane(kind)),
            ];
            for bank in (HEAD_ROWS..self.weights.len()).step_by(shape.bank_rows()) {
                for (places, planes) in PLACES[colour].iter().zip(planes) {
                    let (mut inputs, mut sums) = (
                        [(bank + bias_row) as u16; 61],
                        self.weights[bank + bias_row],
                    );
                    for (input, &[other, hole]) in inputs[1..].iter_mut().zip(&sample.pieces) {
                        let row = bank
                            + planes[usize::from(other)] * Hole::COUNT
                            + places[usize::from(hole)];
                        *input = row as u16;
                        add(&mut sums, &self.weights[row]);
                    }
                    let outputs =
                        bank + bias_row + 1 + shape.wait(sample.players, player, sample.mover);
                    looks.push(Look {
                        player,
                        inputs,
                        outputs,
                        units: sums.map(|sum| sum.clamp(0.0, CEILING)),
                    });
                }
            }
        }
    }
}

/// Visits the entries of the table and its offsets that count for each player. A hole shares its entry with its mirror
/// image, so that the table stays symmetric.
fn each_table_entry(shape: Shape, sample: &Sample, mut visit: impl FnMut(usize, usize, f32)) {
    for pieces in sample.pieces.chunk_by(|a, b| a[0] == b[0]) {
        let colour = usize::from(pieces[0][0]);
        let Some(player) = sample.owners[colour].map(usize::from) else {
            continue;
        };
        visit(
            player,
            Hole::COUNT + shape.wait(sample.players, player, sample.mover),
            1.0,
        );
        for places in &PLACES[colour] {
            pieces
                .iter()
                .for_each(|&[_, hole]| visit(player, places[usize::from(hole)], 0.5));
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    *sums = std::array::from_fn(|unit| sums[unit] + row[unit]);
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::{play, train::games};

    /// Every plane and wait of its own, and weights far from where they start.
    fn scrambled(random: &mut Random) -> Model {
        let mut model = Model::new(
            Shape {
                planes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
                waits: 6,
            },
            1,
            random,
        );
        let bias_row = HEAD_ROWS + model.shape.bias_row();
        for weight in model.weights[bias_row + 1..].as_flattened_mut() {
            *weight = random.below(801) as f32 / 1000.0 - 0.4;
        }
        model
    }

    #[test]
    fn the_engines_integers_give_the_estimates_of_the_floats() {
        let mut random = Random::new(1);
        for rules in ["2x10", "2x30", "2x30,Targets=any", "3x20", "6x10"] {
            let mut model = scrambled(&mut random);
            let bytes = model.to_bytes();
            let net = Rc::new(Net::read(&bytes).unwrap());
            let game = games::play(play::start(rules, "10").unwrap(), &net, 0, &mut random);
            let worst = |model: &Model| {
                let errors = game.moments.iter().flat_map(|moment| {
                    let floats = model.estimates(&moment.sample, &mut Vec::new());
                    (0..moment.sample.players)
                        .map(move |player| (floats[player] - moment.sample.turns[player]).abs())
                });
                errors.fold(0.0, f32::max)
            };
            assert!(
                worst(&model) < 0.4,
                "{rules}: rounding the weights costs {} turns",
                worst(&model)
            );
            // With the same weights, only each bank's last shift is left.
            model.adopt(&File::parse(&bytes).unwrap());
            assert!(
                worst(&model) <= 3.0 / TURN as f32,
                "{rules}: {}",
                worst(&model)
            );
        }
    }
}
