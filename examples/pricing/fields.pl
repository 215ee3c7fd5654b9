% How records give the facts of theory.pl. The key is the order, so facts about its customer name the customer.

case_fields(line(case, product, quantity)).
case_fields(past_order(customer, order, amount)).
case_fields(unpaid_invoice(customer, invoice, days_late)).
case_fields(tax_id(customer, number)).
case_fields(redeemed(customer, code)).
case_fields(charity(customer)).
case_fields(payment_plan(customer)).
