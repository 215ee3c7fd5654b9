despairs(colonel).
buys(colonel, lot_12).
pistol(lot_12).
