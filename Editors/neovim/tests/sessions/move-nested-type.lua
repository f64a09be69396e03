--- The user moves a nested type. It keeps its name, so carve asks for none.
---@param editor carve.Editor
return function(editor)
  editor.open_controller()
  editor.go_to([[enum \zsSortOrder]])
  editor.find_action('Move `SortOrder`')()
  assert(#editor.questions == 0, 'carve asked for a name')
end
