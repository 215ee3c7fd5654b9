% A first order, collected, with the welcome coupon. quote(o2, Total) gives 10355.
placed_by(o2, corner_deli).
line(o2, sencha, 3).
line(o2, matcha, 1).
ship_to(o2, ireland).
delivery(o2, collect).
coupon(o2, welcome).
