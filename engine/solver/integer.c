#include "solver/integer.h"

Integer integer_new(Solver *solver, int low, int high)
{
    Integer n = {low, high, 0};
    for (int v = low + 1; v <= high; v++) {
        Lit lit = solver_fresh(solver);
        if (!n.first)
            n.first = lit;
        CLAUSE(solver, -lit, at_least(n, v - 1));
    }
    return n;
}

Integer integer_sum(Solver *solver, Integer a, Integer b, int cap)
{
    if (b.low == b.high)
        return (Integer){a.low + b.low, a.high + b.low, a.first};
    Integer sum = integer_new(solver, MIN(a.low + b.low, cap), MIN(a.high + b.high, cap));
    for (int x = a.low; x <= a.high; x++)
        for (int y = b.low; y <= b.high; y++) {
            /* Past the cap, the clause for a smaller y or x already says as much. */
            if (x + y <= cap || (x == a.low && y == b.low))
                CLAUSE(solver, -at_least(a, x), -at_least(b, y), at_least(sum, MIN(x + y, cap)));
            CLAUSE(solver, -at_most(a, x), -at_most(b, y), at_most(sum, x + y));
        }
    return sum;
}

void integer_require_at_most(Solver *solver, Integer a, Integer b, int slack)
{
    for (int v = a.low; v <= a.high; v++)
        CLAUSE(solver, -at_least(a, v), at_least(b, v - slack));
}

int integer_value(const Solver *solver, Integer n)
{
    int value = n.low;
    while (solver_value(solver, at_least(n, value + 1)))
        value++;
    return value;
}
