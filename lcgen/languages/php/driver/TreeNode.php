<?php
// LeetCode's tree node.

#[AllowDynamicProperties]
class TreeNode
{
    function __construct(public $val = 0, public $left = null, public $right = null) {}

    function __toString() { return Lcgen\shown($this, 'left', 'right'); }
}
