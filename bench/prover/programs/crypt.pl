% A long multiplication, OEE x EE = EOEE + EOE0 = OOEE, where O is an odd digit and E an even one.
% Numbers are lists of digits, lowest first.
top :-
    odd(A), even(B), even(C), even(E),
    times([C, B, A], E, 0, [I, H, G, F|X]), leading(F), odd(G), even(H), even(I), zeros(X),
    leading(D),
    times([C, B, A], D, 0, [L, K, J|Y]), leading(J), odd(K), even(L), zeros(Y),
    add([I, H, G, F], [0, L, K, J], 0, [P, O, N, M|Z]), odd(M), odd(N), even(O), even(P), zeros(Z).

add([A|As], [B|Bs], Carry, [Digit|Digits]) :- !,
    Sum is A + B + Carry, Digit is Sum mod 10, Next is Sum // 10, add(As, Bs, Next, Digits).
add([], [], Carry, [Carry]).

times([A|As], By, Carry, [Digit|Digits]) :-
    Product is A * By + Carry, Digit is Product mod 10, Next is Product // 10, times(As, By, Next, Digits).
times([], _, Carry, [Low, High]) :- Low is Carry mod 10, High is Carry // 10.

zeros([]).
zeros([0|Rest]) :- zeros(Rest).

odd(1). odd(3). odd(5). odd(7). odd(9).
even(0). even(2). even(4). even(6). even(8).
leading(2). leading(4). leading(6). leading(8).
