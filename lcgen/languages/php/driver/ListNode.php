<?php
// LeetCode's list node.

#[AllowDynamicProperties]
class ListNode
{
    function __construct(public $val = 0, public $next = null) {}

    function __toString() { return Lcgen\shown($this, 'next'); }
}
