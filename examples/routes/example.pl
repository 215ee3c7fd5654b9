% A hamlet of four junctions. route(mill, church, Route) holds.
at(mill, 0, 0). at(green, 1, 0). at(inn, 1, 1). at(church, 2, 1).
street(mill, green). street(green, mill).
street(green, inn). street(inn, green).
street(inn, church). street(church, inn).
