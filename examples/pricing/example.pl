% A regular customer in France, who pays for shipping. quote(o1, Total) gives 36390.
placed_by(o1, cafe_lune).
line(o1, assam, 12).
line(o1, teapot, 4).
ship_to(o1, france).
tax_id(cafe_lune, fr_4471).
past_order(cafe_lune, p1, 42000).
past_order(cafe_lune, p2, 38000).
past_order(cafe_lune, p3, 51000).
