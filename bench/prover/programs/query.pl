% A join over two small tables: the pairs of made-up districts whose densities are within 5%.
top :- alike(_, _), fail.
top.

alike(A, B) :- density(A, DA), density(B, DB), DA > DB, High is 20 * DA, Low is 21 * DB, High < Low.
density(District, Density) :- people(District, People), area(District, Area), Density is People * 100 // Area.

people(alder, 2249). people(ash, 5154). people(aspen, 4758). people(beech, 1368).
people(birch, 3330). people(cedar, 7803). people(cherry, 5247). people(elm, 4183).
people(fir, 5425). people(hazel, 5058). people(holly, 836). people(larch, 5261).
people(lime, 407). people(maple, 7745). people(oak, 7160). people(pear, 4143).
people(pine, 2424). people(plane, 4812). people(poplar, 2219). people(rowan, 1870).
people(spruce, 6174). people(sycamore, 4152). people(walnut, 4731). people(willow, 7152).
people(yew, 4802).

area(alder, 1991). area(ash, 1666). area(aspen, 2657). area(beech, 656).
area(birch, 989). area(cedar, 2640). area(cherry, 661). area(elm, 2182).
area(fir, 1637). area(hazel, 3076). area(holly, 102). area(larch, 2790).
area(lime, 3223). area(maple, 302). area(oak, 692). area(pear, 3145).
area(pine, 2461). area(plane, 215). area(poplar, 1273). area(rowan, 3235).
area(spruce, 167). area(sycamore, 1143). area(walnut, 1976). area(willow, 2476).
area(yew, 2984).
