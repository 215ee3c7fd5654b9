% A customer on stop. quote(o4, Total) fails.
placed_by(o4, tea_barge).
line(o4, sencha, 10).
ship_to(o4, germany).
unpaid_invoice(tea_barge, i_88, 12).
unpaid_invoice(tea_barge, i_71, 45).
