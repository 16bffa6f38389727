#pragma once

/* Calls `work` with each number below `count`, on `jobs` threads; 0 is one a core. */
void for_each_in_parallel(int count, int jobs, void (*work)(int index, void *data), void *data);
