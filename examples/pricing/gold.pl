% A gold customer whose coupon is out of season. quote(o3, Total) gives 93234.
placed_by(o3, harbour_hotel).
line(o3, assam, 60).
ship_to(o3, ireland).
coupon(o3, harvest).
order_day(o3, 20260615).
past_order(harbour_hotel, p4, 310000).
past_order(harbour_hotel, p5, 265000).
