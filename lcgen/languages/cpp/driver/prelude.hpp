// What is precompiled: the headers that LeetCode gives a solution without an include, and the driver.
#include <bits/stdc++.h>
#include <semaphore.h>

#include "hidden_apis.hpp"
#include "nodes.hpp"
#include "printing.hpp"
#include "special_nodes.hpp"
#include "values.hpp"

using namespace std;
