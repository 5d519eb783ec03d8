#pragma once

namespace spolvero {

/// Has the C library keep some freed memory for reuse. Pages come and go by the thousand, and fresh memory from the
/// system costs a fault for every 4 kB: a sixth of the time of a bake. Call it once, at start-up.
void keepFreedMemory();

/// Has another core take those faults for the memory that the heap has just gained, before it is used. Cheap when the
/// heap has not grown.
void prepareFreshMemory();

/// The same for about 200 MB, which any bake at a usual size goes on to need. For while only one core has work.
void prepareMemoryForBaking();

} // namespace spolvero
