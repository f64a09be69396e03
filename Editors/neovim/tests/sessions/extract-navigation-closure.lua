--- The user turns a push into a closure.
---@param editor carve.Editor
return function(editor)
  editor.open_class('TrailDetailViewController')
  editor.find_action('Extract a navigation closure')()
end
