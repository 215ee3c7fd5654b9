% Access to the documents of Larkspur Labs. The company and its policy are fictional.
% A denial beats any grant. Groups may contain each other, even in a circle.
%
%   ebl why examples/access/theory.pl --example examples/access/example.pl --goal "may(ines, write, roadmap)"

% The facts of a case: the directory, the documents and the session.
:- dynamic employee/1, contractor/2, suspended/1, in_group/2, subgroup/2, clearance/2, trained/2, on_call/1.
:- dynamic stored_in/2, owner/2, label/2, grant/3, deny/3, shared_link/3, legal_hold/1, client_of/2.
:- dynamic advises/2, rivals/2, delegated/3, approval/3, open_incident/2.
:- dynamic today/1, hour/1, network/2, device/2, second_factor/2, failed_login/2.

:- discontiguous reads_as/2, cited_as/2.

% 1. The decision

may(User, Action, Document) :-
    active(User),
    permitted(User, Action, Document),
    classification(Document, Class),
    cleared(User, Class),
    session_fits(User, Class),
    approved(User, Action, Document),
    \+ denied(User, Action, Document).
may(User, read, Document) :-
    emergency_access(User, Document).

emergency_access(User, Document) :-
    active(User),
    on_call(User),
    open_incident(_, Document),
    strong_login(User).

reads_as(may(U, A, D), [U, may, A, D]).
reads_as(\+ may(U, A, D), [U, 'may not', A, D]).
reads_as(emergency_access(U, D), [U, 'has emergency access to', D]).
cited_as(may(_, _, _), 'Access Policy 1.1').
cited_as(emergency_access(_, _), 'Policy 1.2').

% 2. Accounts

active(User) :- on_staff(User), \+ suspended(User), \+ locked_out(User).

on_staff(User) :- employee(User).
on_staff(User) :- contractor(User, LastDay), today(Today), Today =< LastDay.

locked_out(User) :- aggregate_all(count, failed_login(User, _), Failures), Failures >= 3.

reads_as(active(U), [U, 'has an active account']).
reads_as(on_staff(U), [U, 'is on the staff']).
reads_as(locked_out(U), [U, 'is locked out']).
reads_as(\+ locked_out(U), [U, 'is not locked out']).
cited_as(active(_), 'Policy 2.1').
cited_as(locked_out(_), 'Policy 2.2').

% 3. Groups and folders

:- table member_of/2.

member_of(User, Group) :- in_group(User, Group).
member_of(User, Group) :- member_of(User, Inner), subgroup(Inner, Group).

acts_as(User, User).
acts_as(User, Group) :- member_of(User, Group).

within(Item, Item).
within(Item, Folder) :- stored_in(Item, Parent), within(Parent, Folder).

% The directory answers these two directly, so a learned rule may ask them, however long the chain.
procedural(member_of(_, _)).
procedural(within(_, _)).

reads_as(member_of(U, G), [U, 'is a member of', G]).
reads_as(acts_as(U, P), [U, 'acts as', P]).
reads_as(within(I, F), [I, 'falls under', F]).
cited_as(member_of(_, _), 'Policy 3.1').
cited_as(within(_, _), 'Policy 3.2').

% 4. Grants

permitted(User, _, Document) :- owner(Document, User).
permitted(User, Action, Document) :- has_role(User, Role, Document), allows(Role, Action).
permitted(User, read, Document) :- shared_link(Document, User, LastDay), today(Today), Today =< LastDay.
permitted(User, Action, Document) :- stands_in_for(User, Owner), owner(Document, Owner), delegable(Action).

has_role(User, Role, Document) :-
    within(Document, Place),
    grant(Principal, Role, Place),
    acts_as(User, Principal).

stands_in_for(User, Owner) :-
    delegated(Owner, User, LastDay),
    today(Today),
    Today =< LastDay,
    \+ suspended(Owner).

allows(viewer, read).
allows(editor, read).
allows(editor, write).
allows(manager, read).
allows(manager, write).
allows(manager, export).
allows(manager, delete).

delegable(read).
delegable(write).

reads_as(permitted(U, A, D), [U, 'has permission to', A, D]).
reads_as(has_role(U, R, D), [U, 'has the role', R, on, D]).
reads_as(stands_in_for(U, O), [U, 'stands in for', O]).
reads_as(allows(R, A), ['the role', R, may, A]).
reads_as(\+ allows(R, A), ['the role', R, 'may not', A]).
reads_as(delegable(A), ['the right to', A, 'can be delegated']).
cited_as(permitted(_, _, _), 'Policy 4.1').
cited_as(has_role(_, _, _), 'Policy 4.2').
cited_as(stands_in_for(_, _), 'Policy 4.3').

% 5. Classification. The strictest label on a document or above it decides.

classification(Document, secret) :- labelled(Document, secret), !.
classification(Document, confidential) :- labelled(Document, confidential), !.
classification(_, internal).

labelled(Document, Label) :- within(Document, Place), label(Place, Label).

cleared(_, internal).
cleared(User, confidential) :- clearance(User, Level), Level >= 1.
cleared(User, secret) :- employee(User), clearance(User, Level), Level >= 2, trained(User, secrets).

reads_as(classification(D, C), [D, 'is classed as', C]).
reads_as(labelled(D, L), [D, 'carries or inherits the label', L]).
reads_as(cleared(U, C), [U, 'is cleared for', C, documents]).
cited_as(classification(_, _), 'Policy 5.1').
cited_as(cleared(_, _), 'Policy 5.2').

% 6. The session

session_fits(User, internal) :- trusted_network(User).
session_fits(User, internal) :- strong_login(User).
session_fits(User, confidential) :-
    device(User, managed),
    (   network(User, office)
    ->  true
    ;   trusted_network(User),
        strong_login(User)
    ).
session_fits(User, secret) :-
    device(User, managed),
    network(User, office),
    second_factor(User, hardware_key),
    office_hours.

trusted_network(User) :- network(User, office).
trusted_network(User) :- network(User, vpn).

strong_login(User) :- second_factor(User, hardware_key).
strong_login(User) :- second_factor(User, app).

office_hours :- hour(Hour), Hour >= 7, Hour < 19.

reads_as(session_fits(U, C), ['the session of', U, 'is safe enough for', C, documents]).
reads_as(trusted_network(U), [U, 'is on a trusted network']).
reads_as(strong_login(U), [U, 'logged in with a strong second factor']).
reads_as(office_hours, ['it is within office hours']).
cited_as(session_fits(_, _), 'Policy 6').

% 7. Approvals. Nobody approves their own request.

approved(User, Action, Document) :-
    (   drastic(Action)
    ->  approvers(User, Action, Document, Count),
        Count >= 2
    ;   true
    ).

drastic(delete).
drastic(export).

approvers(User, Action, Document, Count) :-
    aggregate_all(count, approves(_, User, Action, Document), Count).

approves(Approver, User, Action, Document) :-
    approval(Approver, Action, Document),
    Approver \== User,
    employee(Approver).

reads_as(approved(U, A, D), [U, 'has every approval needed to', A, D]).
reads_as(drastic(A), ['to', A, 'needs two approvals']).
reads_as(\+ drastic(A), ['to', A, 'needs no approval']).
reads_as(approvers(U, A, D, N), ['the number who approve that', U, A, D, is, N]).
reads_as(approves(P, U, A, D), [P, 'approves that', U, A, D]).
cited_as(approved(_, _, _), 'Policy 7').

% 8. Denials

denied(User, Action, Document) :-
    within(Document, Place),
    deny(Principal, Action, Place),
    acts_as(User, Principal).
denied(_, Action, Document) :- alters(Action), on_hold(Document).
denied(User, export, _) :- contractor(User, _).
denied(User, _, Document) :- conflict_of_interest(User, Document).

alters(write).
alters(delete).

on_hold(Document) :- within(Document, Place), legal_hold(Place).

conflict_of_interest(User, Document) :-
    client_of(Document, Client),
    advises(User, Other),
    compete(Client, Other).

compete(One, Other) :- rivals(One, Other).
compete(One, Other) :- rivals(Other, One).

reads_as(denied(U, A, D), [U, 'is denied the right to', A, D]).
reads_as(\+ denied(U, A, D), ['nothing denies', U, 'the right to', A, D]).
reads_as(alters(A), [to, A, 'alters a document']).
reads_as(on_hold(D), [D, 'is on legal hold']).
reads_as(conflict_of_interest(U, D), [U, 'has a conflict of interest over', D]).
reads_as(compete(A, B), [A, 'competes with', B]).
cited_as(denied(_, _, _), 'Policy 8.1').
cited_as(on_hold(_), 'Policy 8.2').
cited_as(conflict_of_interest(_, _), 'Policy 8.3').

% How the facts of a case read. Days are written as YYYYMMDD.

reads_as(employee(U), [U, 'is an employee']).
reads_as(\+ employee(U), [U, 'is not an employee']).
reads_as(contractor(U, D), [U, 'is a contractor until', D]).
reads_as(suspended(U), [U, 'is suspended']).
reads_as(\+ suspended(U), [U, 'is not suspended']).
reads_as(in_group(U, G), [U, 'is listed in', G]).
reads_as(subgroup(I, G), [I, 'is part of', G]).
reads_as(clearance(U, L), [U, 'has clearance level', L]).
reads_as(trained(U, C), [U, 'has passed the course on', C]).
reads_as(on_call(U), [U, 'is on call']).
reads_as(\+ on_call(U), [U, 'is not on call']).
reads_as(stored_in(I, F), [I, 'is stored in', F]).
reads_as(owner(D, U), [U, owns, D]).
reads_as(\+ owner(D, U), [U, 'does not own', D]).
reads_as(label(I, L), [I, 'is labelled', L]).
reads_as(grant(P, R, I), [P, 'is granted the role', R, on, I]).
reads_as(deny(P, A, I), [P, 'is forbidden to', A, in, I]).
reads_as(shared_link(D, U, L), [D, 'is shared with', U, until, L]).
reads_as(legal_hold(I), ['a legal hold is placed on', I]).
reads_as(client_of(D, C), [D, 'concerns the client', C]).
reads_as(advises(U, C), [U, advises, C]).
reads_as(rivals(A, B), [A, 'is listed as a rival of', B]).
reads_as(delegated(O, U, L), [O, 'has delegated to', U, until, L]).
reads_as(approval(P, A, D), [P, 'has signed the request to', A, D]).
reads_as(open_incident(I, D), ['the open incident', I, concerns, D]).
reads_as(today(D), ['today is', D]).
reads_as(hour(H), ['the hour is', H]).
reads_as(network(U, N), [U, 'is on the', N, network]).
reads_as(device(U, K), [U, 'uses a', K, device]).
reads_as(second_factor(U, F), ['the second factor of', U, is, F]).
reads_as(failed_login(U, T), [U, 'failed to log in at', T]).

% How the main conditions read when they fail.
reads_as(\+ on_staff(U), [U, 'is not on the staff']).
reads_as(\+ strong_login(U), [U, 'did not log in with a strong second factor']).
reads_as(\+ emergency_access(U, D), [U, 'has no emergency access to', D]).
reads_as(\+ active(U), [U, 'has no active account']).
