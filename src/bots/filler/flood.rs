//! Looks ahead from the end of a route, spreading one step at a time along the exits.

use super::chart::Chart;

#[derive(Clone, Debug, Default)]
pub struct Flood {
    queue: Vec<u16>,
    /// For each moment to come, the body cell that opens then, if the flood is waiting at it.
    waiting: Vec<u16>,
    number: u32,
}

/// The snake at some moment of a route.
#[derive(Clone, Copy)]
pub struct Pose {
    pub head: u16,
    pub time: i32,
    pub length: i32,
}

impl Flood {
    fn begin(&mut self, chart: &mut Chart, pose: Pose) {
        self.number += 1;
        chart.spot_mut(chart.wall).flooded = self.number;
        self.queue.resize(chart.spots.len() + 2, 0);
        self.queue[0] = pose.head;
    }

    /// The sum over the free cells of the steps to reach each, if the snake could wait
    /// at a body cell until the tail has left it. Each step counts `discount` times the last.
    pub fn total_arrival(&mut self, chart: &mut Chart, pose: Pose, discount: f32) -> f32 {
        self.begin(chart, pose);
        self.waiting.clear();
        self.waiting.resize(pose.length as usize + 1, u16::MAX);
        let (spots, queue, waiting) =
            (&mut chart.spots[..], &mut self.queue[..], &mut self.waiting[..]);
        let (number, ways, offset) = (self.number, chart.ways, pose.length - pose.time);
        let (mut unreached, mut total, mut worth) = (chart.floor - pose.length, 0.0, 1.0);
        let (mut next, mut end, mut steps) = (0, 1, 0);
        while unreached > 0 && (next < end || steps < pose.length) {
            steps += 1;
            total += unreached as f32 * worth;
            worth *= discount;
            let front_end = end;
            while next < front_end {
                let exits = spots[usize::from(queue[next])].exits;
                next += 1;
                let mut way = 0;
                while way < ways {
                    let exit = exits[way % 4];
                    way += 1;
                    let spot = &mut spots[usize::from(exit)];
                    // Without branches: which way these go is as good as random.
                    let is_new = std::mem::replace(&mut spot.flooded, number) != number;
                    let opens = spot.entered + offset;
                    queue[end] = exit;
                    end += usize::from(is_new & (opens <= steps));
                    unreached -= i32::from(is_new & (opens <= 0));
                    waiting[(opens * i32::from(is_new & (opens > steps))) as usize] = exit;
                }
            }
            if let Some(&opened) = waiting.get(steps as usize).filter(|&&cell| cell != u16::MAX) {
                queue[end] = opened;
                end += 1;
            }
        }
        chart.work -= next as i32 + steps / 4 + 16;
        total
    }

    /// Whether the snake can get onto its own track behind its tail, without waiting,
    /// and past no food worth more than `appetite`. From there it can follow itself for ever.
    pub fn can_escape(&mut self, chart: &mut Chart, pose: Pose, appetite: u8) -> bool {
        self.begin(chart, pose);
        let (mut next, mut end, mut front_end, mut steps) = (0, 1, 0, 0);
        while next < end {
            if next == front_end {
                (front_end, steps) = (end, steps + 1);
            }
            for exit in chart.spot(self.queue[next]).exits {
                let spot = chart.spot_mut(exit);
                let opens = spot.entered + pose.length - pose.time;
                if spot.flooded != self.number && spot.food <= appetite && opens <= steps {
                    if opens > 0 || steps >= pose.length {
                        return true;
                    }
                    spot.flooded = self.number;
                    self.queue[end] = exit;
                    end += 1;
                }
            }
            next += 1;
            chart.work -= 2;
        }
        pose.length >= chart.floor
    }
}
