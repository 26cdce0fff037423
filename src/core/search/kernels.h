// The specialised copies of the kernel, and what each supports. A method that none supports runs on the general one.
#ifndef CORE_SEARCH_KERNELS_H
#define CORE_SEARCH_KERNELS_H

// The parts of a Method that a copy may lack, as bits. Every copy works with and without diagonals.
enum {
    IS_GUIDED = 1,
    HAS_LANDMARKS = 2,
    IS_PRUNED = 4,
    HAS_JUMPS = 8,
    IS_BACKWARD = 16,
    IS_BOUNDED = 32,
    IS_MARKED = 64,
    HAS_LINKS = 128,
    IS_SPECIAL = 256,
    AVOIDS = 512,
    IS_WIDE = 1024,
    IS_LABELLED = 2048,
    IS_UNEVEN = 4096,
    ANY_OPTIONS = HAS_LANDMARKS | IS_BOUNDED | IS_MARKED | HAS_LINKS | AVOIDS | IS_WIDE,
};

// A name, the queue, the parts that the copy always has, and those that it looks up in the plan. Each copy is compiled
// from its row, so it cannot ignore a part that the row promises. The first row that fits is taken.
#define FR_KERNELS(ROW)                                                                                  \
    ROW(dijkstra_from, QUEUE_RING, 0, 0)                                                                 \
    ROW(dijkstra_to, QUEUE_RING, IS_BACKWARD, 0)                                                         \
    ROW(dijkstra_within, QUEUE_RING, IS_BOUNDED, IS_BACKWARD)                                            \
    ROW(dijkstra_among_units, QUEUE_RING, IS_BOUNDED | IS_MARKED, 0)                                     \
    ROW(dijkstra_with_options, QUEUE_RING, 0, IS_BACKWARD | IS_BOUNDED | IS_MARKED | AVOIDS | HAS_LINKS) \
    ROW(astar, QUEUE_CALENDAR, IS_GUIDED, 0)                                                             \
    ROW(astar_pruned, QUEUE_CALENDAR, IS_GUIDED | IS_PRUNED, 0)                                          \
    ROW(astar_with_landmarks, QUEUE_CALENDAR, IS_GUIDED | HAS_LANDMARKS, 0)                              \
    ROW(astar_with_options, QUEUE_CALENDAR, IS_GUIDED, IS_SPECIAL | ANY_OPTIONS)                         \
    ROW(jps, QUEUE_HEAP, IS_GUIDED | IS_PRUNED | HAS_JUMPS, IS_UNEVEN | ANY_OPTIONS)                     \
    ROW(textbook, QUEUE_HEAP, 0, IS_GUIDED)                                                              \
    ROW(special_on_the_ring, QUEUE_RING, IS_SPECIAL, IS_BACKWARD | IS_BOUNDED)                           \
    ROW(special_on_the_heap, QUEUE_HEAP, IS_SPECIAL, IS_GUIDED)

#define FR_KERNEL_NAME(name, queue, always, optional) KERNEL_##name,
typedef enum KernelName { KERNEL_general, FR_KERNELS(FR_KERNEL_NAME) KERNEL_COUNT } KernelName;

#endif
