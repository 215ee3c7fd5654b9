% A small organization. can(ada, approve, invoices) holds.
includes(director, sales_lead).
includes(director, finance_lead).
includes(sales_lead, seller).
includes(finance_lead, accountant).
grants(seller, write, quotes).
grants(accountant, approve, invoices).
has_role(ada, director).
