% The prices of Tern & Tide, a tea wholesaler. The firm, its terms and the tax rates are fictional.
% Amounts are in cents and weights in grams.
%
%   ebl why examples/pricing/theory.pl --example examples/pricing/example.pl --goal "quote(o1, Total)"

% The facts of a case: the order and its customer.
:- dynamic placed_by/2, line/3, ship_to/2, delivery/2, coupon/2, order_day/2.
:- dynamic past_order/3, charity/1, tax_id/2, redeemed/2, unpaid_invoice/3, payment_plan/1.

:- discontiguous reads_as/2, cited_as/2.

% The catalogue: product(Product, Category, Price, Weight).
product(assam, tea, 1800, 500).
product(sencha, tea, 2600, 500).
product(matcha, tea, 4200, 200).
product(teapot, ware, 3500, 1200).
product(kettle, electrical, 6900, 1800).

% 1. The quote

quote(Order, Total) :-
    acceptable(Order),
    subtotal(Order, Subtotal),
    discount(Order, Subtotal, Discount),
    Net is Subtotal - Discount,
    shipping(Order, Net, Shipping),
    tax_rate(Order, Rate),
    Total is (Net + Shipping) * (100 + Rate) // 100.

reads_as(quote(O, T), [order, O, costs, T, cents]).
cited_as(quote(_, _), 'Terms of Sale 1').

% 2. Orders that we accept

acceptable(Order) :-
    placed_by(Order, Customer),
    \+ on_stop(Customer),
    once(line(Order, _, _)),
    \+ unsellable_line(Order).

on_stop(Customer) :- overdue(Customer), \+ payment_plan(Customer).

overdue(Customer) :- unpaid_invoice(Customer, _, DaysLate), DaysLate > 30.

unsellable_line(Order) :- line(Order, Product, _), \+ product(Product, _, _, _).
unsellable_line(Order) :- line(Order, _, Quantity), Quantity < 1.
unsellable_line(Order) :- contains(Order, electrical), region(Order, overseas).

contains(Order, Category) :- line(Order, Product, _), product(Product, Category, _, _).

region(Order, Region) :- ship_to(Order, Country), country_region(Country, Region).

country_region(ireland, home).
country_region(france, europe).
country_region(germany, europe).
country_region(canada, overseas).
country_region(japan, overseas).

reads_as(acceptable(O), [order, O, 'can be accepted']).
reads_as(on_stop(C), ['the account of', C, 'is on stop']).
reads_as(\+ on_stop(C), ['the account of', C, 'is not on stop']).
reads_as(overdue(C), [C, 'is more than 30 days overdue']).
reads_as(unsellable_line(O), [order, O, 'has a line that we cannot sell']).
reads_as(\+ unsellable_line(O), ['we can sell every line of order', O]).
reads_as(contains(O, C), [order, O, 'contains goods of the kind', C]).
reads_as(region(O, R), [order, O, 'goes to the region', R]).
reads_as(country_region(C, R), [C, 'is in the region', R]).
reads_as(product(P, C, Price, W), [P, 'is listed under', C, at, Price, 'cents and', W, grams]).
cited_as(acceptable(_), 'Terms 2').
cited_as(on_stop(_), 'Terms 2.1').
cited_as(unsellable_line(_), 'Terms 2.2').

% 3. Lines

subtotal(Order, Subtotal) :- aggregate_all(sum(Amount), line_amount(Order, _, Amount), Subtotal).

line_amount(Order, Product, Amount) :-
    line(Order, Product, Quantity),
    product(Product, _, Price, _),
    volume_break(Quantity, Percent),
    Amount is Quantity * Price * (100 - Percent) // 100.

volume_break(Quantity, Percent) :-
    (   Quantity >= 50
    ->  Percent = 12
    ;   Quantity >= 10
    ->  Percent = 5
    ;   Percent = 0
    ).

reads_as(subtotal(O, S), ['the goods of order', O, 'come to', S]).
reads_as(line_amount(O, P, A), [the, P, 'in order', O, 'comes to', A]).
reads_as(volume_break(Q, P), ['a quantity of', Q, earns, P, 'percent off']).
cited_as(subtotal(_, _), 'Terms 3').
cited_as(volume_break(_, _), 'Terms 3.2').

% 4. Discounts. A valid coupon replaces the customer's own rate.

discount(Order, Subtotal, Discount) :-
    valid_coupon(Order, Subtotal, Code),
    !,
    coupon_value(Code, Subtotal, Discount).
discount(Order, Subtotal, Discount) :-
    placed_by(Order, Customer),
    customer_rate(Customer, Percent),
    Discount is Subtotal * Percent // 100.

customer_rate(Customer, 15) :- charity(Customer), !.
customer_rate(Customer, 10) :- gold(Customer), !.
customer_rate(Customer, 4) :- regular(Customer), !.
customer_rate(_, 0).

gold(Customer) :- yearly_spend(Customer, Spend), Spend >= 500000.

regular(Customer) :- aggregate_all(count, past_order(Customer, _, _), Orders), Orders >= 3.

yearly_spend(Customer, Spend) :- aggregate_all(sum(Amount), past_order(Customer, _, Amount), Spend).

new_customer(Customer) :- \+ past_order(Customer, _, _).

valid_coupon(Order, Subtotal, Code) :-
    coupon(Order, Code),
    placed_by(Order, Customer),
    \+ redeemed(Customer, Code),
    coupon_applies(Code, Order, Subtotal).

coupon_applies(welcome, Order, _) :- placed_by(Order, Customer), new_customer(Customer).
coupon_applies(harvest, Order, Subtotal) :- harvest_season(Order), contains(Order, tea), Subtotal >= 20000.

harvest_season(Order) :- order_day(Order, Day), Day >= 20260401, Day =< 20260531.

coupon_value(welcome, Subtotal, Value) :- Value is min(2500, Subtotal // 2).
coupon_value(harvest, Subtotal, Value) :- Value is Subtotal * 20 // 100.

reads_as(discount(O, _, D), ['the discount on order', O, is, D]).
reads_as(customer_rate(C, P), [C, gets, P, 'percent off']).
reads_as(gold(C), [C, 'is a gold customer']).
reads_as(\+ gold(C), [C, 'is not a gold customer']).
reads_as(regular(C), [C, 'is a regular customer']).
reads_as(\+ regular(C), [C, 'is not a regular customer']).
reads_as(yearly_spend(C, S), [C, spent, S, 'in the last year']).
reads_as(new_customer(C), [C, 'is a new customer']).
reads_as(valid_coupon(O, _, C), [coupon, C, 'is valid for order', O]).
reads_as(coupon_applies(C, O, _), [order, O, 'meets the terms of coupon', C]).
reads_as(harvest_season(O), [order, O, 'was placed in the harvest season']).
reads_as(coupon_value(C, S, V), [coupon, C, takes, V, off, S]).
cited_as(discount(_, _, _), 'Terms 4').
cited_as(customer_rate(_, _), 'Terms 4.1').
cited_as(valid_coupon(_, _, _), 'Terms 4.2').

% 5. Shipping

shipping(Order, _, 0) :- delivery(Order, collect), !.
shipping(Order, Net, 0) :- ships_free(Order, Net), !.
shipping(Order, _, Cost) :-
    region(Order, Region),
    tariff(Region, Base, PerKilo),
    kilos(Order, Kilos),
    packing(Order, Packing),
    speed_factor(Order, Factor),
    Cost is (Base + PerKilo * Kilos) * Factor + Packing.

ships_free(Order, Net) :-
    \+ delivery(Order, express),
    region(Order, Region),
    free_from(Region, Threshold),
    Net >= Threshold.

free_from(home, 15000).
free_from(europe, 60000).

tariff(home, 500, 40).
tariff(europe, 1200, 150).
tariff(overseas, 2500, 600).

kilos(Order, Kilos) :-
    aggregate_all(sum(Grams), line_weight(Order, Grams), Total),
    Kilos is (Total + 999) // 1000.

line_weight(Order, Grams) :-
    line(Order, Product, Quantity),
    product(Product, _, _, Weight),
    Grams is Quantity * Weight.

packing(Order, Cost) :- ( fragile(Order) -> Cost = 400 ; Cost = 0 ).

fragile(Order) :- contains(Order, ware).
fragile(Order) :- contains(Order, electrical).

speed_factor(Order, 2) :- delivery(Order, express), !.
speed_factor(_, 1).

reads_as(shipping(O, _, C), ['shipping order', O, costs, C]).
reads_as(ships_free(O, _), [order, O, 'ships free']).
reads_as(\+ ships_free(O, _), [order, O, 'does not ship free']).
reads_as(free_from(R, T), ['shipping to the region', R, 'is free from', T]).
reads_as(tariff(R, B, K), ['the tariff for the region', R, is, B, plus, K, 'a kilo']).
reads_as(kilos(O, K), [order, O, 'is charged as', K, kilos]).
reads_as(line_weight(O, G), ['a line of order', O, weighs, G, grams]).
reads_as(packing(O, C), ['packing order', O, costs, C]).
reads_as(fragile(O), [order, O, 'is fragile']).
reads_as(\+ fragile(O), [order, O, 'is not fragile']).
reads_as(speed_factor(O, F), ['the speed of order', O, 'multiplies the tariff by', F]).
cited_as(shipping(_, _, _), 'Terms 5').
cited_as(ships_free(_, _), 'Terms 5.1').
cited_as(tariff(_, _, _), 'Annex A').

% 6. Tax

tax_rate(Order, 0) :- zero_rated(Order), !.
tax_rate(Order, 9) :- only_tea(Order), !.
tax_rate(_, 21).

zero_rated(Order) :- region(Order, overseas).
zero_rated(Order) :- region(Order, europe), placed_by(Order, Customer), tax_id(Customer, _).

only_tea(Order) :- forall(line(Order, Product, _), product(Product, tea, _, _)).

reads_as(tax_rate(O, R), [order, O, 'is taxed at', R, percent]).
reads_as(zero_rated(O), [order, O, 'is zero-rated']).
reads_as(\+ zero_rated(O), [order, O, 'is not zero-rated']).
reads_as(only_tea(O), [order, O, 'holds only tea']).
reads_as(\+ only_tea(O), [order, O, 'holds more than tea']).
cited_as(tax_rate(_, _), 'Terms 6').
cited_as(zero_rated(_), 'Terms 6.1').

% How the facts of a case read. Days are written as YYYYMMDD.

reads_as(placed_by(O, C), [C, 'placed order', O]).
reads_as(line(O, P, Q), [order, O, 'asks for', Q, of, P]).
reads_as(ship_to(O, C), [order, O, 'goes to', C]).
reads_as(delivery(O, K), ['the delivery of order', O, is, K]).
reads_as(\+ delivery(O, K), ['the delivery of order', O, 'is not', K]).
reads_as(coupon(O, C), [order, O, 'carries the coupon', C]).
reads_as(order_day(O, D), [order, O, 'was placed on', D]).
reads_as(past_order(C, O, A), [C, paid, A, 'for order', O, 'in the last year']).
reads_as(charity(C), [C, 'is a charity']).
reads_as(\+ charity(C), [C, 'is not a charity']).
reads_as(tax_id(C, I), [C, 'has the tax number', I]).
reads_as(redeemed(C, K), [C, 'has used the coupon', K]).
reads_as(\+ redeemed(C, K), [C, 'has not used the coupon', K]).
reads_as(unpaid_invoice(C, I, D), [C, is, D, 'days late with invoice', I]).
reads_as(payment_plan(C), [C, 'has a payment plan']).
reads_as(\+ payment_plan(C), [C, 'has no payment plan']).

% How an order reads when it is refused.
reads_as(\+ quote(O, _), [order, O, 'gets no such quote']).
reads_as(\+ acceptable(O), [order, O, 'cannot be accepted']).
