% How records give the facts of theory.pl. A record is one request, and its key is the user who makes it.

:- dynamic request/3.
:- multifile reads_as/2.

allowed(User) :- request(User, Action, Document), may(User, Action, Document).

reads_as(allowed(U), ['the request of', U, 'is allowed']).
reads_as(request(U, A, D), [U, 'asks to', A, D]).

case_fields(request(case, action, document)).
case_fields(today(day)).
case_fields(hour(hour)).
case_fields(employee(person)).
case_fields(suspended(person)).
case_fields(subgroup(inner, outer)).
case_fields(stored_in(item, folder)).
case_fields(owner(document, person)).
case_fields(label(item, label)).
case_fields(grant(principal, role, item)).
case_fields(deny(principal, action, item)).
case_fields(shared_link(document, case, last_day)).
case_fields(legal_hold(item)).
case_fields(client_of(document, client)).
case_fields(rivals(one, other)).
case_fields(delegated(owner, case, last_day)).
case_fields(approval(approver, action, document)).
case_fields(open_incident(incident, document)).
