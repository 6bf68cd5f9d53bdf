//! The positions that a search has reached, in the order in which it did.
//!
//! A large search spends its time waiting for memory. A library's table would wait three times for
//! each key, and one key after another. Here a slot is all that a new key needs, and a whole batch
//! of slots can be asked for at once.

/// It grows in small pieces, so that it never stops to move all that it has.
const BLOCK: usize = 1024;
const TABLES: usize = 64;

/// How many records can be added in one call.
pub const MOST_AT_ONCE: usize = 256;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Never 0, unless the slot is empty.
    hash: u32,
    index: u32,
}

/// With linear probing. Its size is a power of two.
struct Table {
    slots: Vec<Slot>,
    count: usize,
}

impl Table {
    #[inline(always)]
    fn place(&self, hash: u32) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.hash != 0 {
                let mut place = self.place(slot.hash);
                while self.slots[place].hash != 0 {
                    place = self.place(place as u32 + 1);
                }
                self.slots[place] = slot;
            }
        }
    }
}

pub struct Seen {
    /// Each record is a link, which is the caller's own, and then a key.
    blocks: Vec<Vec<u32>>,
    record_words: usize,
    count: usize,
    tables: Vec<Table>,
}

/// The number of its table, and its hash there.
#[inline(always)]
fn hash(key: &[u32]) -> (usize, u32) {
    let mut hash = 0u64;
    for &word in key {
        hash = (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    ((hash >> 58) as usize % TABLES, ((hash >> 26) ^ hash) as u32 | 1 << 31)
}

#[inline(always)]
fn record(blocks: &[Vec<u32>], words: usize, index: usize) -> &[u32] {
    &blocks[index / BLOCK][index % BLOCK * words..][..words]
}

impl Seen {
    pub fn new(record_words: usize) -> Self {
        let tables = (0..TABLES).map(|_| Table { slots: vec![Slot::default(); 4], count: 0 });
        Self { blocks: Vec::new(), record_words, count: 0, tables: tables.collect() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn bytes(&self) -> usize {
        let slots = self.tables.iter().map(|table| table.slots.len()).sum::<usize>();
        self.blocks.len() * BLOCK * self.record_words * size_of::<u32>() + slots * size_of::<Slot>()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u32] {
        record(&self.blocks, self.record_words, index)
    }

    /// Adds those of these records whose keys are new, in order.
    pub fn add(&mut self, records: &[u32]) {
        let mut hashes = [(0, 0); MOST_AT_ONCE];
        let hashes = &mut hashes[..records.len() / self.record_words];
        for (own, new) in hashes.iter_mut().zip(records.chunks_exact(self.record_words)) {
            *own = hash(&new[1..]);
        }
        // This only brings the slots into the cache, many at a time.
        let mut touched = 0;
        for &(table, hash) in hashes.iter() {
            let table = &self.tables[table];
            touched ^= table.slots[table.place(hash)].hash;
        }
        std::hint::black_box(touched);
        for (&hash, new) in hashes.iter().zip(records.chunks_exact(self.record_words)) {
            self.add_one(hash, new);
        }
    }

    #[inline(always)]
    fn add_one(&mut self, (table, hash): (usize, u32), new: &[u32]) {
        let Self { blocks, record_words: words, count, tables } = self;
        let table = &mut tables[table];
        let mut place = table.place(hash);
        while table.slots[place].hash != 0 {
            let slot = table.slots[place];
            if slot.hash == hash && is_same(record(blocks, *words, slot.index as usize), new) {
                return;
            }
            place = table.place(place as u32 + 1);
        }
        table.slots[place] = Slot { hash, index: *count as u32 };
        table.count += 1;
        if 8 * table.count > 5 * table.slots.len() {
            table.grow();
        }
        if *count % BLOCK == 0 {
            blocks.push(Vec::with_capacity(BLOCK * *words));
        }
        let block = &mut blocks[*count / BLOCK];
        for &word in new {
            block.push(word);
        }
        *count += 1;
    }
}

/// Comparing slices would call `memcmp`, which is slow for a word or two.
#[inline(always)]
fn is_same(one: &[u32], other: &[u32]) -> bool {
    for word in 1..one.len() {
        if one[word] != other[word] {
            return false;
        }
    }
    true
}
